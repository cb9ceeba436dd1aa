"""Every command of the guides by job runs, on small models that stand in for the real ones, and gives the kind of
result that the guide shows."""

import os
import re
import subprocess
import sys

import onnx
import pytest
from conftest import CLI, ROOT, executed_operators
from detectors import STRIDES, save_detector, save_scenes
from planted_transformers import WIDTH, Decoder, body
from test_text import save_tokenizer, sentences

VENDORS = ROOT / ".deps/vendors"
# These download packages or models. The stand-ins take the place of what they make.
NEEDS_THE_INTERNET = ("python3 -m venv ", "pip install ", "qnn/bin/pip install ", "optimum-cli ")
# Whether a result has these lines depends on the model.
OCCASIONAL_LINES = {"Tidying", "Automatic", "Repaired", "Warning", "Handled"}


def labels_of(output):
    """A result's lines start with a label, in a column of twelve characters."""
    return {line[:12].strip() for line in output.splitlines() if re.match(r"[A-Z][A-Za-z ]{10} \S", line)}


class Guide:
    """Runs the blocks of code in a page, and holds each against the block of output that follows it."""

    def __init__(self, page, folder):
        environment = os.environ | {"PATH": f"{CLI.parent}{os.pathsep}{os.environ['PATH']}"}
        self.outputs = {}
        output = ""
        for language, code in re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S):
            if language == "text":
                assert labels_of(code) - OCCASIONAL_LINES <= labels_of(output)
                continue
            if language == "sh":
                lines = code.replace("\\\n", "").splitlines()
                code = "\n".join(line for line in lines if not line.startswith(NEEDS_THE_INTERNET))
            program = {"sh": ["bash", "-ec"], "python": [sys.executable, "-c"]}[language]
            result = subprocess.run([*program, code], cwd=folder, env=environment, capture_output=True, text=True)
            assert result.returncode == 0, code + result.stdout + result.stderr
            output = self.outputs[code] = result.stdout

    def output_of(self, *words):
        """That of the first block with all these words."""
        return next(output for code, output in self.outputs.items() if all(word in code for word in words))


def figure(name, output):
    return float(re.search(rf"^Task .*?\b{name} ([\d.]+\d)", output, re.M)[1])


def size_ratio(output):
    return float(re.search(r"^Size .* ([\d.]+)× the float model", output, re.M)[1])


def save_yolox(path):
    """As the real one does, it takes pixels from 0 to 255 with blue first."""
    model = onnx.load(save_detector(path, "yolox"))
    for weight in model.graph.initializer:
        if weight.name in [f"w{stride}" for stride in STRIDES]:
            values = onnx.numpy_helper.to_array(weight)[:, ::-1] / 255
            weight.CopyFrom(onnx.numpy_helper.from_array(values, weight.name))
    onnx.save(model, path)


def save_encoder(path):
    """The layers of a decoder with outliers, behind the inputs and the output of a BERT."""
    inputs = ", ".join(f"int64[1,t] {name}" for name in ("input_ids", "attention_mask", "token_type_ids"))
    nodes = f"position_ids = CumSum(attention_mask, one)  {body(with_past=False)}"
    nodes = nodes[: nodes.index("head = ")].replace("final = ", "last_hidden_state = ")
    text = f"g ({inputs}) => (float[1,t,{WIDTH}] last_hidden_state) {{ {nodes} }}"
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> {text}')
    weights = Decoder(wide_channels=4).weights()
    model.graph.initializer.extend(onnx.numpy_helper.from_array(values, name) for name, values in weights.items())
    onnx.save(model, path)


@pytest.mark.skipif(not VENDORS.exists(), reason=".ci/run installs the vendors' software")
def test_a_detector_for_a_qualcomm_npu(tmp_path):
    save_yolox(tmp_path / "yolox.onnx")
    save_scenes(tmp_path / "photos", 20)
    save_scenes(tmp_path / "unseen", 32)
    for seen in (tmp_path / "photos").iterdir():
        (tmp_path / "unseen" / seen.name).unlink()
    (tmp_path / "qnn").symlink_to(VENDORS)
    guide = Guide("guide-detector.md", tmp_path)

    simulated = guide.output_of("quantize", "yolox-htp.onnx")
    assert "detections:yolox (guessed)" in simulated
    assert "in a letterbox, NCHW, BGR" in simulated
    assert "on 4 held-out samples" in simulated
    assert figure("box F1", simulated) > 0.9
    assert "1 on Qualcomm HTP v73, and 0 nodes on the CPU" in guide.output_of("quantize", "--runtime")
    wide = guide.output_of("--activations uint16")
    assert "100% in 16-bit integers" in wide
    assert figure("score error", wide) < figure("score error", simulated)
    assert "for qnn-htp v73" in guide.output_of(" validate ")
    compared = guide.output_of(" compare ")
    assert "meets the goal" in compared
    assert "on the Qualcomm HTP v73 backend" in compared
    assert (tmp_path / "report.html").exists()
    assert guide.output_of("--preprocess yolo ").startswith("Verdict     unknown: the float model finds no object")


def test_a_text_encoder_for_a_cpu(tmp_path):
    (folder := tmp_path / "minilm").mkdir()
    save_encoder(folder / "model.onnx")
    save_tokenizer(folder)
    (tmp_path / "sentences.txt").write_text("\n".join(sentences(40)))
    (tmp_path / "unseen.txt").write_text("\n".join(sentences(40, seed=1)))
    guide = Guide("guide-text-encoder.md", tmp_path)

    quantized = guide.output_of("quantize", "minilm-int8.onnx")
    assert quantized.startswith("Verdict     good: cosine")
    assert "embedding:mean (guessed)" in quantized
    assert "[conditioning]" in quantized
    assert "(attention)" in quantized
    assert size_ratio(quantized) < 0.4
    assert executed_operators(tmp_path / "minilm-int8.onnx")["MatMulIntegerToFloat"] > 0
    compared = guide.output_of(" compare ")
    assert "meets the goal" in compared
    assert "on 40 samples from unseen.txt" in compared
    assert figure("cosine", guide.output_of("--mode dynamic")) < figure("cosine", compared)
    assert "meets the goal" in guide.output_of(" tune ")
    assert float(guide.output_of("import onnxruntime")) > 0.99


def test_a_language_model_at_four_bits(tmp_path):
    (folder := tmp_path / "distilgpt2").mkdir()
    Decoder().write(folder)
    save_tokenizer(folder, with_special_tokens=False)
    (tmp_path / "book.txt").write_text("\n".join(sentences(800)))
    (tmp_path / "unseen.txt").write_text("\n".join(sentences(320, seed=1)))
    guide = Guide("guide-language-model.md", tmp_path)

    fitted = guide.output_of("quantize", "distilgpt2-int4.onnx")
    assert "tokens:next (guessed)" in fitted
    assert "windows of 256 tokens" in fitted
    assert "[gptq]" in fitted
    assert "Not judged  present" in fitted
    assert executed_operators(tmp_path / "distilgpt2-int4.onnx")["MatMulNBits"] > 0
    compared = guide.output_of(" compare ")
    assert "meets the goal" in compared
    assert figure("KL", compared) < figure("KL", guide.output_of("distilgpt2-plain.onnx"))
    tuned = guide.output_of(" tune ")
    assert size_ratio(fitted) < size_ratio(tuned)
    assert figure("KL", tuned) < figure("KL", fitted)
    assert guide.output_of("import onnxruntime").strip()
