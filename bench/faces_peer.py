"""dlib's own Python package, as a peer.

faces_peer.py time MODELS FOLDER: its milliseconds for the landmarks and the vector of one face.
faces_peer.py fixture MODELS YUNET: prints tests/faces/fixtures/peers.json.
"""
import json
import pathlib
import sys
import time

import cv2
import dlib
import numpy as np

mode, models, source = sys.argv[1:]
network = dlib.face_recognition_model_v1(f"{models}/dlib_face_recognition_resnet_model_v1.dat")
landmarks = dlib.shape_predictor(f"{models}/shape_predictor_5_face_landmarks.dat")


def time_of_one_face():
    """Finding the face is not counted."""
    files = sorted(pathlib.Path(source).rglob("*.jpg"))
    detector = dlib.get_frontal_face_detector()
    seconds = []
    for i in range(30):
        picture = dlib.load_rgb_image(str(files[i * len(files) // 30]))
        for box in detector(picture):
            start = time.process_time()
            network.compute_face_descriptor(picture, landmarks(picture, box))
            seconds.append(time.process_time() - start)
    return 1e3 * np.mean(seconds[1:])


def drawn_face(width, height):
    """As tests/faces/drawn_face.h has it."""
    y, x = np.mgrid[:height, :width]
    picture = np.zeros((height, width, 3), int) + (90, 120, 150)
    for across, down, wide, high, colour in [
        (75, 55, 56, 62, (60, 40, 30)),
        (75, 72, 49, 64, (215, 165, 135)),
        (51, 38, 14, 3, (80, 55, 40)),
        (99, 38, 14, 3, (80, 55, 40)),
        (51, 49, 11, 5, (225, 220, 215)),
        (99, 49, 11, 5, (225, 220, 215)),
        (51, 49, 5, 5, (45, 30, 25)),
        (99, 49, 5, 5, (45, 30, 25)),
        (75, 83, 11, 4, (160, 110, 90)),
        (75, 105, 20, 5, (160, 70, 70)),
    ]:
        inside = ((x - across) * high) ** 2 + ((y - down) * wide) ** 2 <= (wide * high) ** 2
        picture[inside] = colour
    grain = ((x * x * 7 + y * y * 13 + x * y)[..., None] + np.arange(3) * 5) % 17
    return (picture + grain).astype(np.uint8)


def fixture():
    picture = drawn_face(150, 150)
    box = dlib.rectangle(20, 15, 130, 125)
    wide = drawn_face(224, 160)
    detector = cv2.FaceDetectorYN.create(source, "", (224, 160), 0.3)
    return {
        "vector": [round(value, 5) for value in network.compute_face_descriptor(picture)],
        "landmarks": [[point.x, point.y] for point in landmarks(picture, box).parts()],
        "detection": [round(float(v), 3) for v in detector.detect(wide[..., ::-1].copy())[1][0]],
    }


print(f"{time_of_one_face():.1f}" if mode == "time" else json.dumps(fixture()))
