#include "core/collection/people/portraits.h"

#include "core/base/blob.h"
#include "core/base/translate.h"
#include "core/collection/stored_photos.h"
#include "core/media/decoder_requests.h"
#include "core/media/jpeg.h"
#include "core/media/opencv_view.h"

#include <opencv2/core.hpp>

namespace semblance {
namespace {

/// A portrait's side, over the longer side of its face's box.
constexpr float roomAroundFace = 1.5F;

float portraitPixelsIn(Size size, Region box) {
    return roomAroundFace * std::max(box.width * static_cast<float>(size.width),
                                     box.height * static_cast<float>(size.height));
}

/// `shape` is the photo's own, which a working image may not have. The face stays in the middle
/// at the picture's edge too, or a neighbour's would seem to be meant.
Image cutPortrait(const Image& picture, Size shape, Region box) {
    const float side = portraitPixelsIn(shape, box);
    const auto along = [&](float start, float length, int own, int pixels) {
        const int extent = std::max(
            1, static_cast<int>(side * static_cast<float>(pixels) / static_cast<float>(own)));
        const auto middle = static_cast<int>((start + length / 2) * static_cast<float>(pixels));
        return std::pair(std::clamp(middle, 0, pixels - 1) - extent / 2, extent);
    };
    const auto [x, width] = along(box.x, box.width, shape.width, picture.size.width);
    const auto [y, height] = along(box.y, box.height, shape.height, picture.size.height);
    const cv::Rect square(x, y, width, height);
    const cv::Rect inside = square & cv::Rect(0, 0, picture.size.width, picture.size.height);
    Image padded({width, height});
    constexpr std::uint8_t grey = 128;
    std::ranges::fill(padded.pixels, grey);
    asMat(picture)(inside).copyTo(asMat(padded)(inside - square.tl()));
    return resized(padded, {portraitSide, portraitSide});
}

std::optional<Image> storedPortrait(Library& library, PictureHash picture, Region box) {
    const Bytes blob = library.results().find(facePortraitsKind, picture).value_or(Bytes());
    for (BlobReader in(blob); !in.atEnd();) {
        const Region own{in.number<float>(), in.number<float>(), in.number<float>(),
                         in.number<float>()};
        if (const ByteView jpeg = in.bytes(); own == box) {
            return decodeJpeg(jpeg);
        }
    }
    return std::nullopt;
}

/// One decode serves all of the photo's faces, so it stores them all.
Image portraitFromFile(const Photo& photo, Region box, const CollectionState& collection,
                       const Job& job) {
    constexpr int quality = 85;
    constexpr float longestSide = 4096;
    const Size size = photo.facts.size;
    const People& people = *collection.catalogue->people;
    const auto own = static_cast<float>(size.longestSide());
    float smallest = portraitPixelsIn(size, box);
    for (const SeenFace& face : people.facesIn(photo.key.id)) {
        smallest = std::min(smallest, portraitPixelsIn(size, face.box));
    }
    const auto side =
        static_cast<int>(std::min(longestSide, own * portraitSide / std::max(smallest, 1.0F)));
    const Image whole =
        loadPhotoApart(collection.catalogue->pictureFileOf(photo), {side, side}, job);

    BlobWriter out;
    for (const SeenFace& face : people.facesIn(photo.key.id)) {
        for (const float number : {face.box.x, face.box.y, face.box.width, face.box.height}) {
            out.number(number);
        }
        out.bytes(encodeJpeg(cutPortrait(whole, size, face.box), quality));
    }
    if (people.areSought() && collection.library->isWritable()) {
        collection.library->results().add(
            std::array{ResultStore::Result{facePortraitsKind, photo.key.picture, out.take()}});
    }
    return cutPortrait(whole, size, box);
}

Image unturnedPortrait(const Photo& photo, Region box, const CollectionState& collection,
                       const Job& job) {
    if (std::optional<Image> stored = storedPortrait(*collection.library, photo.key.picture, box)) {
        return std::move(*stored);
    }
    const Image working = workingImageOf(*collection.library, photo.key.picture);
    const Size size = photo.facts.size;
    if (portraitPixelsIn(working.size, box) <
        std::min(static_cast<float>(portraitSide), portraitPixelsIn(size, box)) * 0.8F) {
        try {
            return portraitFromFile(photo, box, collection, job);
        } catch (const Error&) {
            job.checkpoint(); // Its drive is away, and a blurred portrait is better than none.
        }
    }
    return cutPortrait(working, size, box);
}

} // namespace

Image portraitOf(const FacePlace& face, const CollectionState& collection, const Job& job) {
    const Photo* photo = collection.catalogue->find(face.photo);
    if (photo == nullptr) {
        throw Error(translate("the photo of that face is gone"));
    }
    const SeenFace* seen = collection.catalogue->people->find(face);
    const int turns = seen != nullptr && seen->found != nullptr ? seen->found->face.quarterTurns
                                                                : photo->quarterTurns;
    Image portrait = unturnedPortrait(*photo, face.box, collection, job);
    if (turns == 0) {
        return portrait;
    }
    Image upright(portrait.size);
    cv::rotate(asMat(portrait), asMat(upright), cv::ROTATE_90_CLOCKWISE + turns - 1);
    return upright;
}

} // namespace semblance
