#!/usr/bin/env python3
"""Exports timm/resnet18.a1_in1k from Hugging Face to ONNX (needs timm, torch and onnx).

Usage: export_resnet18.py OUT.onnx
The BatchNorms stay in the file, so that Quantscope's own folding is part of the test.
"""

import sys

import timm
import torch


def main(path: str) -> None:
    model = timm.create_model("resnet18.a1_in1k", pretrained=True).eval()
    torch.onnx.export(
        model,
        (torch.zeros(1, 3, 224, 224),),
        path,
        input_names=["image"],
        output_names=["logits"],
        dynamic_axes={"image": {0: "batch"}, "logits": {0: "batch"}},
        opset_version=17,
        do_constant_folding=False,
        dynamo=False,
    )


if __name__ == "__main__":
    main(sys.argv[1])
