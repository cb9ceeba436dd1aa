"""Runs models on a vendor's software, with none of Quantscope's code. It needs the vendors' own Python environment.

It reads one JSON request per line, and answers each with one line. Every request gets a process of its own, so that a
vendor's crash is an answer too.
"""

import json
import os
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
sys.modules["openvino_telemetry"] = None

import numpy as np  # noqa: E402
import onnxruntime as ort  # noqa: E402

SOC_MODELS = {"68": "30", "69": "36", "73": "43", "75": "57", "79": "69", "81": "87"}


def options():
    chosen = ort.SessionOptions()
    chosen.intra_op_num_threads = 1
    chosen.log_severity_level = 4
    return chosen


def samples_of(request):
    return [dict(np.load(file)) for file in sorted(Path(request["samples"]).glob("*.npz"))[: request.get("count")]]


def snr_db(request, samples, results):
    """Of the worst float output, pooled over the samples."""
    reference = ort.InferenceSession(request["float_model"], options())
    expected = [reference.run(None, sample) for sample in samples]
    figures = []
    for index in (index for index, value in enumerate(expected[0]) if value.dtype.kind == "f"):
        want, got = (np.concatenate([run[index].ravel() for run in side]).astype(float) for side in (expected, results))
        figures.append(10 * np.log10((want**2).sum() / max(((want - got) ** 2).sum(), 1e-30)))
    return float(np.nan_to_num(np.min(figures), nan=-999, neginf=-999))


def on_htp(request):
    import onnxruntime_qnn as qnn

    ort.register_execution_provider_library(qnn.EP_NAME, qnn.get_library_path())
    chosen, chip = options(), request.get("chip", "v73").removeprefix("v")
    chosen.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    chosen.add_provider_for_devices(
        [device for device in ort.get_ep_devices() if device.ep_name == qnn.EP_NAME],
        {
            "backend_path": qnn.get_qnn_htp_path(),
            "htp_arch": chip,
            "soc_model": SOC_MODELS[chip],
            "offload_graph_io_quantization": "0",
        },
    )
    session = ort.InferenceSession(request["model"], chosen, enable_fallback=0)
    samples, parts = samples_of(request), session.get_provider_graph_assignment_info()
    return {
        "snr_db": snr_db(request, samples, [session.run(None, sample) for sample in samples]),
        "partitions": sum(part.ep_name == qnn.EP_NAME for part in parts),
        "cpu_nodes": {
            node.name: node.op_type for part in parts if part.ep_name != qnn.EP_NAME for node in part.get_nodes()
        },
    }


def on_openvino(request):
    import openvino

    # On a CPU with bfloat16, the default would run the float parts in that.
    settings = {"INFERENCE_NUM_THREADS": "1", "INFERENCE_PRECISION_HINT": "f32"}
    compiled, samples = openvino.Core().compile_model(request["model"], "CPU", settings), samples_of(request)
    # With AVX-512, MatMul, Softmax and MatMul become one generated kernel, in which no layer can be counted.
    unfused = openvino.Core().compile_model(request["model"], "CPU", settings | {"SNIPPETS_MODE": "DISABLE"})
    nodes = [node.get_rt_info() for node in unfused.get_runtime_model().get_ordered_ops()]
    layers = [
        node["runtimePrecision"].astype(str)
        for node in nodes
        if node["layerType"].astype(str) in {"Convolution", "Deconvolution", "FullyConnected", "MatMul"}
    ]
    return {
        "snr_db": snr_db(request, samples, [compiled(sample).to_tuple() for sample in samples]),
        "integer_layers": sum(precision in {"u8", "i8"} for precision in layers),
        "layers": len(layers),
    }


def with_tensorrt(request):
    """Parses and builds an engine, which takes no GPU. Nothing is run."""
    import tensorrt_rtx_libs  # noqa: F401, I001  It loads the libraries, and has to come first.
    import tensorrt_rtx_bindings as trt

    complaints = []

    class Log(trt.ILogger):
        def log(self, severity, message):
            if int(severity) <= int(trt.ILogger.ERROR):
                complaints.append(message)

    log = Log()
    builder = trt.Builder(log)
    network = builder.create_network(0)
    is_parsed = trt.OnnxParser(network, log).parse_from_file(request["model"])
    if not is_parsed or not builder.build_serialized_network(network, builder.create_builder_config()):
        raise RuntimeError(" ".join(complaints))
    return {"layers": network.num_layers}


def serve():
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    # Qualcomm's library prints a banner.
    os.dup2(2, 1)
    for line in sys.stdin:
        if child := os.fork():
            if status := os.waitpid(child, 0)[1]:
                print(json.dumps({"error": f"crashed with the status {status}"}), file=answers)
            continue
        request = json.loads(line)
        try:
            answer = {"htp": on_htp, "openvino": on_openvino, "tensorrt": with_tensorrt}[request["vendor"]](request)
        except Exception as error:  # The vendors' exceptions share no narrower base.
            answer = {"error": str(error)}
        print(json.dumps(answer), file=answers)
        os._exit(0)


if __name__ == "__main__":
    serve()
