"""Checks the tokens that bench_dinov2 wrote into FOLDER against Transformers', and times that."""
import sys
import time
from pathlib import Path

import numpy as np
import torch
from transformers import Dinov2Model


def pixel_values(rgb):
    standard = (rgb / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    return torch.from_numpy(standard).float().permute(2, 0, 1)[None].contiguous()


def milliseconds_a_photo(model, batch):
    photos = torch.randn(batch, 3, 224, 224)
    model(photos)
    start = time.process_time()
    for _ in range(16 // batch):
        model(photos)
    return 1e3 * (time.process_time() - start) / 16


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    torch.set_num_threads(1)
    network = Dinov2Model.from_pretrained("facebook/dinov2-small").eval()
    cosines = []
    for file in Path(sys.argv[1]).glob("*.rgb"):
        width, height = map(int, file.stem.split("x"))
        picture = np.fromfile(file, np.uint8).reshape(height, width, 3)
        theirs = network(pixel_values(picture)).last_hidden_state[0]
        ours = torch.from_numpy(np.fromfile(file.with_suffix(".tokens"), np.float32))
        cosines.append(torch.cosine_similarity(theirs, ours.view_as(theirs)).min().item())
    print(f"Over {len(cosines)} shapes, the lowest cosine of any token is {min(cosines):.6f}")
    print(f"PyTorch {torch.__version__}: {milliseconds_a_photo(network, 1):.1f} ms a photo alone, "
          f"{milliseconds_a_photo(network, 8):.1f} ms in batches of 8")
