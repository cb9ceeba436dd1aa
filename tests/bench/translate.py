#!/usr/bin/env python3
"""Translates one sentence with T5, greedily (needs numpy, onnxruntime and tokenizers).

Usage: translate.py TOKENIZER.json ENCODER.onnx DECODER.onnx [SAMPLE_DIR]
The decoder may be a merged one, which then takes one token at a time, with its cache.
Run it under `qemu-x86_64 -cpu Haswell` to see what a CPU without VNNI makes of the models. With SAMPLE_DIR, the
inputs that each model received are saved there.
"""

import sys
from pathlib import Path

import numpy as np
import onnxruntime as ort
from tokenizers import Tokenizer

PROMPT = "translate English to German: The house is wonderful."
START, END, MOST_TOKENS = 0, 1, 16


def main(tokenizer_file: str, encoder_file: str, decoder_file: str, sample_dir: str = "") -> None:
    tokenizer = Tokenizer.from_file(tokenizer_file)
    encoder, decoder = ort.InferenceSession(encoder_file), ort.InferenceSession(decoder_file)
    ids = np.array([tokenizer.encode(PROMPT).ids])
    prompt = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
    context = {"encoder_hidden_states": encoder.run(None, prompt)[0], "encoder_attention_mask": np.ones_like(ids)}
    for value in decoder.get_inputs():
        if value.name.startswith("past_key_values"):
            context[value.name] = np.zeros((1, value.shape[1], 0, value.shape[3]), np.float32)
            context["use_cache_branch"] = np.array([False])
    is_merged, inputs, tokens = "use_cache_branch" in context, dict(context), [START]
    while tokens[-1] != END and len(tokens) <= MOST_TOKENS:
        logits, *caches = decoder.run(None, inputs | {"input_ids": np.array([tokens[-1:] if is_merged else tokens])})
        tokens.append(int(logits[0, -1].argmax()))
        for output, cache in zip(decoder.get_outputs()[1:], caches, strict=True):
            if is_merged and cache.size > 0:
                inputs[output.name.replace("present", "past_key_values")] = cache
                inputs["use_cache_branch"] = np.array([True])
    print(tokenizer.decode(tokens))
    if sample_dir:
        np.savez(Path(sample_dir) / "encoder.npz", allow_pickle=False, **prompt)
        np.savez(Path(sample_dir) / "decoder.npz", allow_pickle=False, input_ids=np.array([tokens]), **context)


if __name__ == "__main__":
    main(*sys.argv[1:])
