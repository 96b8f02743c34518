#include "ui/models/drop.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/query/examples.h"
#include "ui/async/sentence.h"
#include "ui/models/conversions.h"
#include "ui/models/desktop.h"

#include <array>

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
        throw Error(translate("A search takes up to {} pictures. To open them as a collection, "
                              "drop their folder.",
                              mostDroppedPictures));
    }
    DroppedItems items;
    for (const std::filesystem::path& file : files) {
        job.checkpoint();
        try {
            items.pictures.push_back(exampleFromFile(file));
        } catch (const Error& error) {
            items.problems << asSentence(error.what());
        }
    }
    if (items.pictures.empty()) {
        throw Error(items.problems.front().toStdString());
    }
    return items;
}

/// Empty if the drop names none.
std::vector<std::filesystem::path> filesOf(const DropData& drop) {
    // A sandboxed program's own paths may mean nothing out here.
    if (auto files = drop.portalKey.isEmpty() ? std::vector<std::filesystem::path>()
                                              : filesFromPortal(drop.portalKey);
        !files.empty()) {
        return files;
    }
    std::vector<std::filesystem::path> files = drop.files;
    for (const QUrl& address : drop.addresses) {
        const std::optional<std::filesystem::path> file = localPathOf(address);
        if (!file) {
            throw Error(translate(
                "{} is not mounted. Open it in the file manager, or mount it, and drop it again.",
                address.toDisplayString().toStdString()));
        }
        files.push_back(*file);
    }
    return files;
}

/// The bytes of the likeliest few types, since the source may have to encode each while this waits.
QByteArrayList encodedPicturesIn(const QMimeData& data) {
    constexpr qsizetype mostTypes = 4;
    QByteArrayList pictures;
    QStringList untried = data.formats();
    for (const char* wanted : {"image/png", "image/jpeg", "application/octet-stream", "image/webp",
                               "image/avif", "image/gif", "image/tiff", "image/bmp", "image/"}) {
        untried.removeIf([&](const QString& type) {
            if (!type.startsWith(wanted) || pictures.size() == mostTypes) {
                return false;
            }
            pictures << data.data(type);
            pictures.removeAll({});
            return true;
        });
    }
    return pictures;
}

} // namespace

DropData DropData::of(const QMimeData& data) {
    constexpr std::array shareSchemes{"afc", "afp", "dav",  "davs", "fish",   "ftp",    "gphoto2",
                                      "mtp", "nfs", "sftp", "smb",  "webdav", "webdavs"};
    // Taking the bytes leaves the decoding to the background.
    DropData drop{.portalKey = data.data("application/vnd.portal.filetransfer").constData(),
                  .encoded = encodedPicturesIn(data),
                  .webLink = data.text().startsWith("http")};
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            drop.files.push_back(toPath(url));
        } else if (std::ranges::count(shareSchemes, url.scheme()) > 0) {
            drop.addresses << url;
        } else if (url.scheme() == "data") {
            drop.encoded << QByteArray::fromBase64(url.path().section(',', 1).toLatin1());
        } else {
            drop.webLink = true;
        }
    }
    if (drop.encoded.isEmpty() && drop.files.empty()) {
        drop.image = data.imageData().value<QImage>();
    }
    return drop;
}

DroppedItems readDrop(const DropData& drop, Job& job) {
    std::string firstFailure;
    try {
        if (const auto files = filesOf(drop); !files.empty()) {
            return readDroppedFiles(files, job);
        }
    } catch (const Error& error) {
        firstFailure = error.what();
    }
    for (const QByteArray& encoded : drop.encoded) {
        try {
            return {.pictures = {exampleFromBytes(asBytes(encoded.toStdString()))}};
        } catch (const Error& error) {
            if (firstFailure.empty()) {
                firstFailure = translate("That picture cannot be read: {}", error.what());
            }
        }
    }
    if (!firstFailure.empty()) {
        throw Error(firstFailure);
    }
    if (!drop.image.isNull()) {
        return {.pictures = {exampleFromImage(toImage(drop.image))}};
    }
    throw Error(
        drop.webLink
            ? translate(
                  "That is only a web link, and Semblance does not go online. In the browser, "
                  "choose “Copy image” and paste it here.")
            : translate("There is no picture in that. Drop or paste a photo or a video, or drop a "
                        "folder."));
}

} // namespace semblance::ui
