#include "ui/models/drop.h"

#include "core/base/error.h"
#include "core/query/examples.h"
#include "ui/models/conversions.h"

#include <fmt/core.h>

namespace semblance::ui {
namespace {

constexpr std::size_t mostDroppedPictures = 32;

DroppedItems readDroppedFiles(const std::vector<std::filesystem::path>& files, Job& job) {
    if (std::error_code unknown; std::filesystem::is_directory(files.front(), unknown)) {
        DroppedItems items;
        std::ranges::copy_if(files, std::back_inserter(items.folders),
                             [&](const auto& file) { return is_directory(file, unknown); });
        return items;
    }
    if (files.size() > mostDroppedPictures) {
        throw Error(fmt::format("A search takes up to {} pictures. To open them as a collection, "
                                "drop their folder.",
                                mostDroppedPictures));
    }
    DroppedItems items;
    for (const std::filesystem::path& file : files) {
        job.checkpoint();
        try {
            items.pictures.push_back(exampleFromFile(file));
        } catch (const Error& error) {
            items.problems << QString::fromUtf8(error.what());
        }
    }
    if (items.pictures.empty()) {
        throw Error(items.problems.front().toStdString());
    }
    return items;
}

} // namespace

DropData DropData::of(const QMimeData& data) {
    DropData drop;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            drop.files.push_back(toPath(url));
        }
    }
    if (!drop.files.empty()) {
        return drop;
    }
    // Taking the bytes leaves the decoding to the background.
    for (const QString& format : data.formats()) {
        if (drop.encoded.isEmpty() &&
            (format.startsWith("image/") || format.startsWith("application/octet-stream"))) {
            drop.encoded = data.data(format);
        }
    }
    if (drop.encoded.isEmpty()) {
        drop.image = data.imageData().value<QImage>();
    }
    drop.webLink = !data.urls().isEmpty() || data.text().startsWith("http");
    return drop;
}

DroppedItems readDrop(const DropData& drop, Job& job) {
    if (!drop.files.empty()) {
        return readDroppedFiles(drop.files, job);
    }
    if (!drop.encoded.isEmpty()) {
        try {
            return {.pictures = {exampleFromBytes(asBytes(drop.encoded.toStdString()))}};
        } catch (const Error& error) {
            throw Error(fmt::format("That picture cannot be read: {}", error.what()));
        }
    }
    if (!drop.image.isNull()) {
        return {.pictures = {exampleFromImage(toImage(drop.image))}};
    }
    throw Error(drop.webLink
                    ? "That is only a web link, and Semblance does not go online. In the browser, "
                      "choose “Copy image” and paste it here."
                    : "There is no picture in that. Drop or paste a photo, or drop a folder.");
}

} // namespace semblance::ui
