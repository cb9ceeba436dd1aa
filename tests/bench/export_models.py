#!/usr/bin/env python3
"""Exports models from Hugging Face to ONNX, with samples (needs torch, timm and transformers 4; some, optimum 1).

Usage: export_models.py OUT_DIR PHOTOS SPEECH.wav [MODEL...]
Writes OUT_DIR/MODEL/{model.onnx, calib/*.npz, eval/*.npz}. Nothing is optimized or pre-processed, and BatchNorms
stay in the files, so that Quantscope's own tidying is part of the test.
"""

import shutil
import sys
import wave
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
import transformers
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps

Sample = dict[str, np.ndarray]

# optimum 1 is written for the tracing exporter.
torch.onnx.export = partial(torch.onnx.export, dynamo=False)


def sentences() -> list[str]:
    """English prose that every checkout has."""
    words = (Path(__file__).resolve().parents[2] / "LICENSE").read_text().split()
    return [" ".join(words[start : start + 12 + start % 23]) for start in range(40, 40 + 32 * 61, 61)]


def pictures(photos: Path, mean: Iterable[float], deviation: Iterable[float], name: str) -> list[Sample]:
    samples = []
    for path in sorted(photos.glob("*.JPEG"))[::15][:64]:
        pixels = np.asarray(ImageOps.fit(Image.open(path).convert("RGB"), (224, 224))) / 255
        samples.append({name: ((pixels - list(mean)) / list(deviation)).transpose(2, 0, 1)[None].astype(np.float32)})
    return samples


def export(model: Any, folder: Path, sample: Sample, output: str) -> None:
    torch.onnx.export(
        model.eval(),
        tuple(torch.from_numpy(array) for array in sample.values()),
        folder / "model.onnx",
        input_names=list(sample),
        output_names=[output],
        dynamic_axes={name: {0: "batch"} for name in [*sample, output]},
        opset_version=17,
        do_constant_folding=False,
    )


def classifier(name: str, folder: Path, photos: Path, _speech: Path) -> list[Sample]:
    samples = pictures(photos, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225), "image")
    export(timm.create_model(name, pretrained=True), folder, samples[0], "logits")
    return samples


def untrained(name: str, folder: Path, photos: Path, _speech: Path) -> list[Sample]:
    """It serves only for kernels and speed. Its BatchNorms get the statistics of real photos."""
    samples = pictures(photos, (0.485, 0.456, 0.406), (0.229, 0.224, 0.225), "image")
    torch.manual_seed(0)
    model = timm.create_model(name)
    torch.optim.swa_utils.update_bn([torch.from_numpy(np.concatenate([one["image"] for one in samples[:16]]))], model)
    export(model, folder, samples[0], "logits")
    return samples


def vit(folder: Path, photos: Path, _speech: Path) -> list[Sample]:
    samples = pictures(photos, (0.5,) * 3, (0.5,) * 3, "image")
    model = transformers.AutoModelForImageClassification.from_pretrained("google/vit-base-patch16-224")
    export(model, folder, samples[0], "logits")
    return samples


def minilm(folder: Path, _photos: Path, _speech: Path) -> list[Sample]:
    shutil.copyfile(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), folder / "model.onnx")
    tokenizer = transformers.AutoTokenizer.from_pretrained("sentence-transformers/all-MiniLM-L6-v2")
    return [dict(tokenizer(text, padding=True, pad_to_multiple_of=16, return_tensors="np")) for text in sentences()]


def whisper_encoder(folder: Path, _photos: Path, speech: Path) -> list[Sample]:
    with wave.open(str(speech)) as file:
        sound = np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768
    extract = transformers.AutoFeatureExtractor.from_pretrained("openai/whisper-tiny")
    samples = [dict(extract(part, sampling_rate=16000, return_tensors="np")) for part in np.array_split(sound, 12)]
    export(transformers.AutoModel.from_pretrained("openai/whisper-tiny").encoder, folder, samples[0], "hidden")
    return samples


def distilgpt2(folder: Path, _photos: Path, _speech: Path) -> list[Sample]:
    """The decoders with and without a cache, merged under one If."""
    from optimum.exporters.onnx import main_export

    main_export("distilbert/distilgpt2", folder / "all", "text-generation-with-past", legacy=True, do_validation=False)
    (folder / "all/decoder_model_merged.onnx").replace(folder / "model.onnx")
    shutil.rmtree(folder / "all")
    tokenizer = transformers.AutoTokenizer.from_pretrained("distilbert/distilgpt2")
    model = transformers.AutoModel.from_pretrained("distilbert/distilgpt2")
    samples = []
    for index, text in enumerate(sentences()):
        sample, uses_cache = dict(tokenizer(text, return_tensors="np")), index % 4 > 1
        with torch.no_grad():
            cache = model(torch.from_numpy(sample["input_ids"][:, :-1])).past_key_values
        for layer, pair in enumerate(cache):
            for kind, tensor in zip(("key", "value"), pair, strict=True):
                sample[f"past_key_values.{layer}.{kind}"] = tensor.numpy()[:, :, : None if uses_cache else 0]
        sample["input_ids"] = sample["input_ids"][:, -1 if uses_cache else 0 :]
        samples.append(sample | {"use_cache_branch": np.array([uses_cache])})
    return samples


def t5_small(folder: Path, _photos: Path, _speech: Path) -> list[Sample]:
    """Writes encoder_model.onnx and decoder_model.onnx, which translate.py runs."""
    from optimum.exporters.onnx import main_export

    main_export("google-t5/t5-small", folder, "text2text-generation", do_validation=False)
    return []


MODELS: dict[str, Callable[[Path, Path, Path], list[Sample]]] = {
    "resnet18": partial(classifier, "resnet18.a1_in1k"),
    "resnet50": partial(classifier, "resnet50.a1_in1k"),
    "mobilenetv2": partial(untrained, "mobilenetv2_100"),
    "densenet121": partial(untrained, "densenet121"),
    "vit": vit,
    "minilm": minilm,
    "whisper-encoder": whisper_encoder,
    "distilgpt2": distilgpt2,
    "t5-small": t5_small,
}


def main(out: str, photos: str, speech: str, *names: str) -> None:
    for name in names or MODELS:
        folder = Path(out) / name
        folder.mkdir(parents=True, exist_ok=True)
        for index, sample in enumerate(MODELS[name](folder, Path(photos), Path(speech))):
            (split := folder / ("calib", "eval")[index % 2]).mkdir(exist_ok=True)
            np.savez(split / f"{index:03}.npz", allow_pickle=False, **sample)


if __name__ == "__main__":
    main(*sys.argv[1:])
