#include "ui/bridge/drop.h"

#include "core/base/error.h"
#include "core/image/jpeg.h"
#include "core/image/working_image.h"
#include "ui/bridge/conversions.h"

#include <fmt/core.h>

namespace semblance::ui {
namespace {

constexpr std::size_t mostDroppedPictures = 32;

Example exampleOf(const WorkingImage& working) {
    return {std::make_shared<const Image>(decodeJpeg(working.jpeg))};
}

Delivery readDroppedFiles(const std::vector<std::filesystem::path>& files, Job& job) {
    if (std::error_code unknown; std::filesystem::is_directory(files.front(), unknown)) {
        return {.folder = files.front()};
    }
    if (files.size() > mostDroppedPictures) {
        throw Error(fmt::format("A search takes up to {} pictures. To open them as a collection, "
                                "drop their folder.",
                                mostDroppedPictures));
    }
    Delivery delivery;
    for (const std::filesystem::path& file : files) {
        job.checkpoint();
        try {
            delivery.pictures.push_back(exampleOf(loadWorkingImage(file)));
        } catch (const Error& error) {
            delivery.problems << QString::fromUtf8(error.what());
        }
    }
    if (delivery.pictures.empty()) {
        throw Error(delivery.problems.front().toStdString());
    }
    return delivery;
}

} // namespace

Offer Offer::of(const QMimeData& data) {
    Offer offer;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            offer.files.push_back(toPath(url));
        }
    }
    if (!offer.files.empty()) {
        return offer;
    }
    // Taking the bytes leaves the decoding to the background.
    for (const QString& format : data.formats()) {
        if (offer.encoded.isEmpty() &&
            (format.startsWith("image/") || format.startsWith("application/octet-stream"))) {
            offer.encoded = data.data(format);
        }
    }
    if (offer.encoded.isEmpty()) {
        offer.image = data.imageData().value<QImage>();
    }
    offer.webLink = !data.urls().isEmpty() || data.text().startsWith("http");
    return offer;
}

Delivery readOffer(const Offer& offer, Job& job) {
    if (!offer.files.empty()) {
        return readDroppedFiles(offer.files, job);
    }
    if (!offer.encoded.isEmpty()) {
        try {
            return {
                .pictures = {exampleOf(makeWorkingImage(asBytes(offer.encoded.toStdString())))}};
        } catch (const Error& error) {
            throw Error(fmt::format("That picture cannot be read: {}", error.what()));
        }
    }
    if (!offer.image.isNull()) {
        return {.pictures = {exampleOf(makeWorkingImage(toImage(offer.image)))}};
    }
    throw Error(offer.webLink
                    ? "That is only a web link, and Semblance does not go online. In the browser, "
                      "choose “Copy image” and paste it here."
                    : "There is no picture in that. Drop or paste a photo, or drop a folder.");
}

} // namespace semblance::ui
