#!/usr/bin/env python3
"""Makes the bundled example: a frame aligner whose /warp/* pixel coordinates do not fit 8 bits.

Usage: make_example.py OUT_DIR    (needs numpy, onnx and torch)
Trains on drawn scenes, then writes model.onnx with calib/*.npz and eval/*.npz, keyed by input name.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional as fn

HEIGHT, WIDTH = 32, 320
SPLITS = {"calib": range(8), "eval": range(8, 12)}


def pixel_grid(rows: int, columns: int) -> torch.Tensor:
    y, x = torch.meshgrid(torch.arange(rows), torch.arange(columns), indexing="ij")
    return torch.stack([x, y])[None].float()


class Warp(nn.Module):
    def __init__(self, rows: int, columns: int) -> None:
        super().__init__()
        self.rows, self.columns = rows, columns
        self.register_buffer("grid", pixel_grid(rows, columns))

    def forward(self, image: torch.Tensor, flow: torch.Tensor) -> torch.Tensor:
        position = self.grid + flow
        x = 2 * position[:, 0] / (self.columns - 1) - 1
        y = 2 * position[:, 1] / (self.rows - 1) - 1
        grid = torch.stack([x, y], dim=1).permute(0, 2, 3, 1)
        return fn.grid_sample(image, grid, padding_mode="border", align_corners=True)


def conv(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1), nn.ReLU())


class Aligner(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.Sequential(conv(6, 16, 2), conv(16, 24, 2), conv(24, 24))
        self.flow = nn.Sequential(nn.Conv2d(24, 2, 3, 1, 1), nn.Upsample(scale_factor=4, mode="bilinear"))
        self.warp = Warp(HEIGHT, WIDTH)
        self.refine = nn.Sequential(conv(3, 8), nn.Conv2d(8, 3, 3, 1, 1))

    def forward(self, frame0: torch.Tensor, frame1: torch.Tensor) -> torch.Tensor:
        flow = self.flow(self.encoder(torch.cat([frame0, frame1], dim=1)))
        warped = self.warp(frame0, flow)
        return warped + self.refine(warped)


def frames(count: int, columns: int) -> tuple[torch.Tensor, torch.Tensor]:
    def noise(channels: int, cell: int) -> torch.Tensor:
        coarse = torch.randn(count, channels, HEIGHT // cell + 1, columns // cell + 1)
        return fn.interpolate(coarse, (HEIGHT, columns), mode="bicubic", align_corners=True)

    scene = torch.tanh(3 * noise(3, 8) + noise(1, 4)) * 0.9
    moved = Warp(HEIGHT, columns)(scene, noise(2, 32))
    return (scene * 127).round() / 127, (moved * 127).round() / 127


def main(folder: Path) -> None:
    torch.manual_seed(1)
    folder.mkdir(parents=True, exist_ok=True)
    model, crop = Aligner(), 32
    model.warp = Warp(HEIGHT, crop)
    optimizer = torch.optim.Adam(model.parameters(), 3e-3)
    for _ in range(1500):
        first, second = frames(16, crop)
        loss = fn.mse_loss(model(first, second), second)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    model.warp = Warp(HEIGHT, WIDTH)
    torch.onnx.export(
        model.eval(),
        frames(1, WIDTH),
        folder / "model.onnx",
        opset_version=17,
        dynamo=False,
        input_names=["frame0", "frame1"],
        output_names=["aligned"],
    )
    for split, indices in SPLITS.items():
        (folder / split).mkdir(exist_ok=True)
        for index in indices:
            first, second = frames(1, WIDTH)
            np.savez_compressed(folder / split / f"{index:03}.npz", frame0=first.numpy(), frame1=second.numpy())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
