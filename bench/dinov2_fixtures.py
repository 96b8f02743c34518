"""Writes tests/nn/fixtures with Hugging Face Transformers: FOLDER is the only argument."""
import sys
import tempfile

import numpy as np
import torch
from dinov2_peer import pixel_values
from safetensors.torch import load_file, save_file
from transformers import Dinov2Config, Dinov2Model


def tokens_of(model, columns, rows):
    y, x, channel = np.indices((14 * rows, 14 * columns, 3))
    pattern = (x * (channel + 1) + 2 * y + x * y // 50) % 256
    return model(pixel_values(pattern)).last_hidden_state[0]


torch.set_grad_enabled(False)
torch.manual_seed(0)
tiny = Dinov2Model(Dinov2Config(hidden_size=16, num_attention_heads=2, num_hidden_layers=2,
                                image_size=70, patch_size=14)).eval()
# Fresh weights have zero biases and unit scales, which would hide a mistake in either.
for parameter in tiny.parameters():
    parameter += 0.2 * torch.randn_like(parameter)
with tempfile.TemporaryDirectory() as folder:
    tiny.save_pretrained(folder)
    tensors = {name: value.clone() for name, value in load_file(f"{folder}/model.safetensors").items()}
for shape in [(5, 5), (2, 3), (9, 4)]:
    tensors["%dx%d" % shape] = tokens_of(tiny, *shape)
save_file(tensors, f"{sys.argv[1]}/tiny.safetensors")

real = Dinov2Model.from_pretrained("facebook/dinov2-small").eval()
tensors = {}
for shape in [(16, 16), (20, 13), (14, 18), (64, 2), (4, 64)]:
    tokens = tokens_of(real, *shape)
    tensors["%dx%d" % shape] = tokens[[0, 1, len(tokens) // 2, -1]]
save_file(tensors, f"{sys.argv[1]}/dinov2-small.safetensors")
