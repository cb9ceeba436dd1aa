<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.quantscope.Quantscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Quantscope</name>
  <summary>Quantize ONNX models and see what that does to them</summary>
  <summary xml:lang="de">ONNX-Modelle quantisieren und sehen, was das bewirkt</summary>
  <summary xml:lang="zh_CN">量化 ONNX 模型并查看其影响</summary>
  <description>
    <p>
      Open a model on a canvas, mark parts as float or 16-bit, see where quantization goes and what it does to each
      layer, and export a quantized model or overrides for other tools. A command line runs the same engine.
    </p>
    <p xml:lang="de">
      Öffnen Sie ein Modell als Graph, markieren Sie Teile als Float oder 16 Bit, sehen Sie, wo quantisiert wird und wie
      es auf jede Schicht wirkt, und exportieren Sie ein quantisiertes Modell oder Overrides für andere Werkzeuge. Die
      Kommandozeile nutzt dieselbe Engine.
    </p>
    <p xml:lang="zh_CN">在画布上打开模型，将部分节点标记为浮点或 16 位，查看量化的位置及其对每一层的影响，并导出量化模型或供其他工具使用的覆盖文件。命令行使用同一引擎。</p>
  </description>
  <launchable type="desktop-id">org.quantscope.Quantscope.desktop</launchable>
  <provides>
    <binary>quantscope</binary>
    <binary>quantscope-cli</binary>
    <mediatype>application/x-onnx</mediatype>
    <mediatype>application/x-quantscope-project</mediatype>
  </provides>
  <releases>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
