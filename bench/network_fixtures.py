"""Writes tests/nn/fixtures with Hugging Face Transformers. Run it in the checkout."""
import json
import tempfile

import numpy as np
import torch
from networks_peer import SIGLIP, Tower, pixel_values
from PIL import Image
from safetensors.torch import load_file, save_file
from transformers import Dinov2Config, Dinov2Model, SiglipModel, SiglipTokenizer

FOLDER = "tests/nn/fixtures"
TEXTS = [
    "boats at sunset",
    "  A Dog's  black-and-white\tPHOTO!\n",
    "Crème brûlée à l’ÉTÉ, Straße, ΟΔΟΣ",
    "cafe\u0301 ﬁsh ①\u00a0½",
    "a 🐕 and 👩\u200d👩\u200d👧 at 東京",
    "",
    "?!",
    "a very long walk " * 40,
]


def picture(columns, rows, side, number=71):
    photo = np.array(Image.open(f"resources/sample/{number:03}.jpg").convert("RGB"))
    y, x = np.indices((side * rows, side * columns))
    return photo[2 * y % photo.shape[0], 2 * x % photo.shape[1]]


def write_tiny():
    tiny = Dinov2Model(Dinov2Config(hidden_size=32, num_attention_heads=2, num_hidden_layers=2,
                                    image_size=20, patch_size=4)).eval()
    # Fresh weights have zero biases and unit scales, which would hide a mistake in either.
    for parameter in tiny.parameters():
        parameter += 0.15 * torch.randn_like(parameter)
    with tempfile.TemporaryDirectory() as folder:
        tiny.save_pretrained(folder)
        tensors = {name: value.clone() for name, value in load_file(f"{folder}/model.safetensors").items()}
    tiny.layernorm = torch.nn.Identity()
    for shape in [(5, 5), (2, 3), (9, 4)]:
        standard = (picture(*shape, 4) / 255 - [0.4, 0.5, 0.6]) / [0.2, 0.3, 0.25]
        values = torch.from_numpy(standard).float().permute(2, 0, 1)[None]
        tensors["in %dx%d" % shape] = tiny.embeddings(values)[0].contiguous()
        tensors["out %dx%d" % shape] = tiny(values).last_hidden_state[0].contiguous()
    save_file(tensors, f"{FOLDER}/tiny.safetensors")


def write_real():
    tensors, dinov2 = {}, Tower("dinov2")
    for shape in [(16, 16), (20, 13), (14, 18), (64, 2), (4, 64)]:
        tokens = dinov2(pixel_values("dinov2", picture(*shape, 14)))[0]
        tensors["%dx%d" % shape] = tokens[[0, 1, len(tokens) // 2, -1]]

    siglip = SiglipModel.from_pretrained(SIGLIP).eval()
    ids = SiglipTokenizer.from_pretrained(SIGLIP)(TEXTS, padding="max_length", truncation=True)["input_ids"]
    pictures = torch.cat([pixel_values("siglip", picture(14, 14, 16, number)) for number in range(1, 72, 7)])
    both = siglip(input_ids=torch.tensor(ids), pixel_values=pictures)
    tensors.update(pictures=both.image_embeds, texts=both.text_embeds,
                   logit=torch.cat([siglip.logit_scale.exp(), siglip.logit_bias]))
    save_file(tensors, f"{FOLDER}/networks.safetensors")
    with open(f"{FOLDER}/siglip-tokens.json", "w") as file:
        lines = [json.dumps({"text": text, "tokens": tokens}) for text, tokens in zip(TEXTS, ids)]
        file.write("[" + ",\n ".join(lines) + "]\n")


torch.set_grad_enabled(False)
torch.manual_seed(0)
write_tiny()
write_real()
