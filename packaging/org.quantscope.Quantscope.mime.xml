<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <comment xml:lang="de">ONNX-Modell</comment>
    <comment xml:lang="zh_CN">ONNX 模型</comment>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="application/x-quantscope-project">
    <comment>Quantscope project</comment>
    <comment xml:lang="de">Quantscope-Projekt</comment>
    <comment xml:lang="zh_CN">Quantscope 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.quantscope.Quantscope"/>
    <glob pattern="*.quantscope"/>
  </mime-type>
</mime-info>
