"""The Python package's commands, keywords, errors and results."""

import ast
import html.parser
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import typing
from unittest import mock

import onnx
import onnxruntime as ort
import pytest
import quantscope
from conftest import CLI, EXAMPLE, WINDOW, run
from quantscope import _options

pytestmark = pytest.mark.usefixtures("scratch")
MODEL = EXAMPLE / "model.onnx"
FAST = {"data": EXAMPLE / "calib", "effort": "fast"}


def test_quantize_writes_what_the_command_line_writes(tmp_path):
    marks = {"/warp/*": "int16"}
    result = quantscope.quantize(MODEL, tmp_path / "ours.onnx", marks=marks, target="qnn-htp", **FAST)
    options = ["--data", EXAMPLE / "calib", "--effort", "fast", "--mark", "/warp/*=int16", "--target", "qnn-htp"]
    run("quantize", MODEL, *options, "-o", tmp_path / "theirs.onnx")
    assert result.file.read_bytes() == (tmp_path / "theirs.onnx").read_bytes()
    assert (result.verdict, result.figure.name, result["target"]) == ("good", "psnr_db", "qnn-htp")
    assert result.figure.value == result.outputs["aligned"]["psnr_db"]
    assert result.size_ratio == pytest.approx(result.file.stat().st_size / MODEL.stat().st_size)


def test_analyze_and_compare_measure_the_same(small, tmp_path):
    model, samples = small
    options = {"data": samples, "eval": samples}
    analysis = quantscope.analyze(model, effort="fast", sensitivity=True, report=tmp_path / "report.html", **options)
    quantscope.quantize(model, tmp_path / "out.onnx", effort="fast", **options)
    comparison = quantscope.compare(model, tmp_path / "out.onnx", eval=samples)
    assert comparison.figure.value == pytest.approx(analysis.figure.value)
    assert analysis.file is None
    assert analysis["sensitivity"]
    assert (tmp_path / "report.html").exists()


def test_tune_meets_its_goal_and_saves_the_recipe(tmp_path):
    recipe = tmp_path / "recipe.json"
    tuned = quantscope.tune(MODEL, no_protect=True, goal="snr_db>=30", save_recipe=recipe, **FAST)
    assert tuned["tuning"]["met"]
    assert quantscope.quantize(MODEL, tmp_path / "out.onnx", recipe=recipe, **FAST).figure.value >= 30


def test_export_needs_no_data(tmp_path):
    result = quantscope.export(MODEL, tmp_path / "o.json", format="qnn", marks={"/warp/*": "int16"}, target="qnn-htp")
    assert json.loads(result.file.read_text())["activation_encodings"]["/warp/Add_output_0"][0]["bitwidth"] == 16
    assert (result.verdict, result.figure, result.size_ratio) == ("unknown", None, None)
    assert "qairt-converter" in result._repr_html_()


@pytest.mark.parametrize("command", ["quantize", "analyze", "tune", "compare", "export", "open"])
def test_there_is_a_keyword_for_each_option(command):
    help_call = [WINDOW, "--help"] if command == "open" else [CLI, command, "--help"]
    usage = subprocess.run(help_call, capture_output=True, text=True, check=True).stdout
    options = {name.replace("-", "_") for name in re.findall(r"^ {2,4}(?:-\w,)?--([a-z0-9-]+)", usage, re.M)}
    only_for_shells = {"help", "version", "json", "json_progress", "quiet", "verbose", "nodes", "all"}
    options -= only_for_shells | {"output", "format"} | ({"example"} if command == "open" else set())
    keywords = set(typing.get_type_hints(getattr(_options, f"{command.title()}Options")))
    assert keywords - {"marks", "limit", "metric", "progress"} == options - {"mark"}


@pytest.mark.filterwarnings("ignore:Rule 1")
def test_each_form_of_value_reaches_the_recipe(small, tmp_path):
    model, samples = small
    quantscope.analyze(
        model,
        data=samples,
        effort="fast",
        marks=["op:Conv=int16", "op:Conv,Relu=int8"],
        range={"x": (-2.5, 3)},
        override={"w": "symmetric=true"},
        shape={"x": (1, 3, 8, 8)},
        task={"y": "values"},
        goal=["snr_db>=1"],
        no_method=("gptq", "smoothquant"),
        per_channel=False,
        full_range=False,
        chip=None,
        save_recipe=tmp_path / "recipe.json",
    )
    recipe = json.loads((tmp_path / "recipe.json").read_text())
    assert [rule["precision"] for rule in recipe["rules"]] == ["int16", "int8"]
    assert (recipe["ranges"], recipe["shapes"]) == ({"x": [-2.5, 3]}, {"x": [1, 3, 8, 8]})
    assert (recipe["overrides"], recipe["tasks"]) == ({"w": {"symmetric": True}}, {"y": "values"})
    assert (len(recipe["goals"]), recipe["methods"]) == (1, {"gptq": False, "smoothquant": False})
    assert (recipe["per_channel"], recipe.get("full_range", False)) == (False, False)


def test_values_may_start_with_a_dash_and_hold_spaces(small, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = onnx.load(small[0])
    model.graph.node[0].name = "--my 'first' $layer"
    onnx.save(model, "--json model.onnx")
    shutil.copytree(small[1], "-my samples")
    marks = {"--my 'first' *": "int16"}
    result = quantscope.quantize(
        "--json model.onnx", "-o ü.onnx", data="-my samples", marks=marks, save_recipe="-q r.json", effort="fast"
    )
    assert result["rules"] == [{"rule": "--my 'first' *=int16", "matches": 1}]
    assert quantscope.compare("--json model.onnx", "-o ü.onnx", data="-my samples").verdict == "good"
    assert (tmp_path / "-q r.json").exists()


@pytest.mark.parametrize(
    ("options", "kind", "cause"),
    [
        ({"mark": {}}, TypeError, "unexpected keyword argument 'mark'. Did you mean 'marks'"),
        ({"min_snr": None}, TypeError, r"analyze\(\) got an unexpected keyword argument 'min_snr'"),
        ({"full_range": "no"}, TypeError, "full_range must be True or False"),
        ({"weights": False}, TypeError, "weights cannot take False"),
        ({"target": ["ort-cpu", "qnn-htp"]}, TypeError, "target cannot take"),
        ({"progress": "yes"}, TypeError, "progress must be"),
        ({"metric": "top1"}, TypeError, "metric must be a function"),
        ({"metric": len, "metric_command": "true"}, quantscope.UsageError, "either metric or metric_command"),
        ({"target": ""}, quantscope.UsageError, "target is empty"),
        ({"limit": 0}, quantscope.UsageError, "limit must be a whole number from 1 up"),
    ],
)
def test_a_wrong_keyword_is_refused_before_any_sample_is_read(options, kind, cause):
    samples = iter([1])
    with pytest.raises(kind, match=cause):
        quantscope.analyze(MODEL, data=samples, **options)
    assert list(samples) == [1]


def test_failures_carry_the_cause_and_the_exit_code(tmp_path):
    with pytest.raises(quantscope.UsageError, match=r"--effort.*quick") as usage:
        quantscope.analyze(MODEL, data=EXAMPLE / "calib", effort="quick")
    assert usage.value.exit_code == 2
    assert "--help" not in str(usage.value)
    with pytest.raises(quantscope.QuantscopeError, match=r"/wrap/\*") as failure:
        quantscope.analyze(MODEL, marks={"/wrap/*": "int16"}, **FAST)
    assert (type(failure.value), failure.value.exit_code) == (quantscope.QuantscopeError, 1)
    with pytest.raises(quantscope.QuantscopeError, match=r"missing\.onnx"):
        quantscope.analyze(tmp_path / "missing.onnx", data=[])
    with pytest.raises(TypeError, match="model must be the path of a file, not ModelProto"):
        quantscope.analyze(onnx.load(MODEL), **FAST)


@pytest.mark.parametrize("gate", [{"goal": "snr_db>=150"}, {"fail_below": 150}])
def test_a_missed_goal_raises_with_its_result(small, tmp_path, gate):
    with pytest.raises(quantscope.GoalMissed, match="150") as missed:
        quantscope.quantize(small[0], tmp_path / "out.onnx", data=small[1], effort="fast", **gate)
    from_a_worker = pickle.loads(pickle.dumps(missed.value))
    assert (from_a_worker.exit_code, str(from_a_worker)) == (1, str(missed.value))
    assert from_a_worker.result.figure.value < 150
    assert from_a_worker.result.file.exists()


def test_warnings_point_at_the_caller(small, tmp_path):
    quantscope.quantize(small[0], tmp_path / "out.onnx", data=small[1], effort="fast")
    with pytest.warns(quantscope.QuantscopeWarning, match="quantized already") as warned:
        result = quantscope.compare(small[0], tmp_path / "out.onnx", data=small[1], weights="int4")
    assert warned[0].filename == __file__
    assert result.warnings == [str(warning.message) for warning in warned]


def test_a_callback_gets_each_step(small, capfd):
    steps = []
    quantscope.analyze(small[0], data=small[1], eval=small[1], effort="fast", progress=steps.append)
    assert {(step.done, step.total) for step in steps if step.stage == "Calibrating"} == {(n, 4) for n in range(5)}
    assert capfd.readouterr() == ("", "")


def test_progress_is_a_line_for_each_stage_in_a_log_and_one_line_in_a_notebook(small, capfd, monkeypatch):
    options = {"data": small[1], "effort": "fast", "no_cache": True}
    quantscope.analyze(small[0], **options)
    assert capfd.readouterr().err.splitlines().count("Calibrating") == 1
    quantscope.analyze(small[0], progress=False, **options)
    assert capfd.readouterr() == ("", "")
    monkeypatch.setitem(sys.modules, "ipykernel", os)
    output = mock.Mock()
    monkeypatch.setitem(sys.modules, "IPython.display", mock.Mock(DisplayHandle=lambda: output))
    quantscope.analyze(small[0], **options)
    assert capfd.readouterr() == ("", "")
    output.display.assert_called_once()
    output.update.assert_any_call({"text/plain": "Calibrating 0/3"}, raw=True)
    output.update.assert_called_with({"text/plain": ""}, raw=True)


def test_the_marks_of_its_advice_can_be_pasted_into_a_call():
    options = {"data": EXAMPLE / "calib", "effort": "fast", "no_protect": True}
    (marks,) = re.findall(r"^Add +marks=(.*)", repr(quantscope.analyze(EXAMPLE / "model.onnx", **options)), re.M)
    assert quantscope.analyze(EXAMPLE / "model.onnx", marks=ast.literal_eval(marks), **options).verdict == "good"


def test_an_export_without_samples_is_no_failure_and_its_warnings_are_no_progress(tmp_path):
    steps = []
    with pytest.warns(quantscope.QuantscopeWarning):
        result = quantscope.export(EXAMPLE / "model.onnx", tmp_path / "o.json", format="qnn", progress=steps.append)
    assert repr(result).startswith("written: ")
    assert not any("Warning" in step.stage for step in steps)


def test_its_own_runtime_measures_on_request(small):
    options = {"data": small[1], "effort": "fast"}
    assert quantscope.analyze(small[0], runtime=True, **options)["runtime"]["version"] == ort.__version__
    assert quantscope.analyze(small[0], runtime=False, **options)["runtime"]["path"] is None


def test_it_imports_no_runtime_and_no_framework(small):
    script = f"""import sys, numpy, quantscope
quantscope.analyze({str(small[0])!r}, data=[numpy.ones((3, 8, 8))], effort="fast", runtime=True, metric=lambda _: 1)
print(*sys.modules)"""
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "quantscope" in modules
    assert not {"onnxruntime", "onnx", "torch"} & set(modules)


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data + "\n"


def test_names_stay_text_in_a_notebook(small, tmp_path):
    model = onnx.load(small[0])
    model.graph.node[0].name = node = "<i>conv</i> &amp;"
    model.graph.node[1].output[0] = model.graph.output[0].name = output = "<u>y"
    onnx.save(model, small[0])
    options = {"data": small[1], "effort": "fast", "marks": {node: "int8"}}
    analysis = Page(quantscope.analyze(small[0], sensitivity=True, **options)._repr_html_())
    written = Page(quantscope.quantize(small[0], tmp_path / "<s>.onnx", **options)._repr_html_())
    assert {node, output, f"{node}=int8", "good"} <= set(analysis.text.splitlines())
    assert "<s>.onnx" in written.text
    assert not {"i", "u", "s"} & (analysis.tags | written.tags)
