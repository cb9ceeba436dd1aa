"""--runtime with a newer ONNX Runtime, and with libraries that crash or hang."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import onnx
import onnxruntime as ort
import pytest
from conftest import CLI, report, run, snr_db


def library_that_runs(statements, folder):
    """It stands in for ONNX Runtime, and runs these C statements as it loads."""
    source = "#include <stdio.h>\n#include <stdlib.h>\nint getpid(void);\nint pause(void);\n"
    source += f"__attribute__((constructor)) static void start(void) {{ {statements} }}"
    library = folder / "libonnxruntime.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", library], input=source, text=True, check=True)
    return library


def test_the_users_runtime_measures_an_opset_that_ours_refuses(small, tmp_path):
    model, samples = small
    newer = onnx.load(model)
    newer.opset_import[0].version = 26
    newer.ir_version = 13
    onnx.save(newer, model)
    output = tmp_path / "q.onnx"
    reported = report("quantize", model, "--data", samples, "--eval", samples, "-o", output, "--runtime", sys.prefix)
    assert reported["runtime"]["version"] == ort.__version__
    assert onnx.load(output).opset_import[0].version == 26
    measured = snr_db(model, output, [{"x": np.load(file)} for file in sorted(samples.glob("*.npy"))])
    assert reported["outputs"][0]["snr_deployed_db"] == pytest.approx(measured, abs=0.3)


def test_a_crash_is_reported_and_a_banner_stays_out_of_the_json(small, tmp_path):
    model, samples = small
    library = library_that_runs('puts("A banner"); fflush(stdout); abort();', tmp_path)
    output = tmp_path / "q.onnx"
    result = run("quantize", model, "--data", samples, "-o", output, "--runtime", library, "--json", code=1)
    error = json.loads(result.stdout)["error"]
    assert "crashed" in error
    assert "A banner" in error
    assert not output.exists()


def test_a_runtime_that_hangs_ends_with_the_program(small, tmp_path):
    model, samples = small
    sign = tmp_path / "process"
    hang = f'FILE* file = fopen("{sign}", "w"); fprintf(file, "%d", getpid()); fclose(file); for (;;) pause();'
    command = [CLI, "analyze", model, "--data", samples, "--runtime", library_that_runs(hang, tmp_path)]
    with subprocess.Popen(command) as process:
        try:
            while process.poll() is None and not (sign.exists() and sign.read_text()):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()
    assert not Path("/proc", sign.read_text()).exists()
