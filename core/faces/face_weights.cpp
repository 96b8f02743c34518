#include "core/base/translate.h"
#include "core/faces/face_finder.h"
#include "core/networks/weights.h"

namespace semblance {

const Network& facesNetwork() {
    constexpr std::string_view howToGet =
        translatable("To get them, open People in the window, or run `semblance weights faces`");
    constexpr std::string_view dlibModels = "davisking/dlib-models";
    constexpr std::string_view dlibCommit = "fd81b6308a6a73d4ce08859eb2f4b628a21e27a2";
    // Davis King has given both of these to the public domain.
    constexpr PublishedFile resnet{
        .repository = dlibModels,
        .revision = dlibCommit,
        .name = "dlib_face_recognition_resnet_model_v1.dat",
        .size = 22'466'066,
        .sha256 = "55533b28a95800a551ba546ba62fe69625c7e95a7061c338adffead08719da30",
        .host = PublishedFile::Host::GitHub,
        .archive = {{"dlib_face_recognition_resnet_model_v1.dat.bz2", 21'428'389,
                     "abb1f61041e434465855ce81c2bd546e830d28bcbed8d27ffbe5bb408b11553a"}},
        .howToGet = howToGet};
    constexpr PublishedFile landmarks{
        .repository = dlibModels,
        .revision = dlibCommit,
        .name = "shape_predictor_5_face_landmarks.dat",
        .size = 9'150'489,
        .sha256 = "c4b1e9804792707d3a405c2c16a80a20269e6675021f64a41d30fffafbc41888",
        .host = PublishedFile::Host::GitHub,
        .archive = {{"shape_predictor_5_face_landmarks.dat.bz2", 5'706'710,
                     "6e787bbebf5c9efdb793f6cd1f023230c4413306605f24f299f12869f95aa472"}},
        .howToGet = howToGet};
    // Shiqi Yu's, under the MIT licence.
    constexpr PublishedFile detector{
        .repository = "opencv/face_detection_yunet",
        .revision = "3cc26e7f1014a5ee5d74a42acee58bafc9d0a310",
        .name = "face_detection_yunet_2023mar.onnx",
        .size = 232'589,
        .sha256 = "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
        .howToGet = howToGet};
    static const Network network{"faces", {resnet, landmarks, detector}, {}};
    return network;
}

} // namespace semblance
