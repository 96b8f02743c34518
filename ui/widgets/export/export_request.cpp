#include "ui/widgets/export/export_request.h"

#include "ui/models/conversions.h"

namespace semblance::ui {
namespace {

QString exportInWords(const PhotoExport& report, const ExportRequest& request) {
    const auto count = [](auto number) { return static_cast<int>(number); };
    const int written = count(report.copies.size());
    QStringList sentences;
    if (written == 0) {
        sentences << QObject::tr("Nothing new was put in %1.");
    } else if (request.options.jpegs) {
        sentences << QObject::tr("%Ln JPEG(s) (was|were) saved in %1.", nullptr, written);
    } else {
        sentences << QObject::tr("%Ln file(s) (was|were) copied to %1.", nullptr, written);
    }
    sentences.front() = sentences.front().arg(toText(request.folder));
    if (const int copies = count(report.fromOriginals); copies > 0) {
        sentences << QObject::tr(
            "%Ln small (copy was|copies were) exported from a larger original.", nullptr, copies);
    }
    if (const int files = count(report.alreadyThere); files > 0) {
        sentences << QObject::tr("%Ln file(s) (was|were) there already.", nullptr, files);
    }
    if (const int videos = count(report.videosLeftOut); videos > 0) {
        sentences << QObject::tr("%Ln video(s) (was|were) left out.", nullptr, videos);
    }
    if (const int photos = count(report.missing); photos > 0) {
        sentences << QObject::tr("%Ln photo(s) (is|are) missing, and (was|were) left out.", nullptr,
                                 photos);
    }
    if (const int others = count(report.others); others > 0) {
        sentences << QObject::tr("The folder also has %Ln other (photo or video|photos or videos).",
                                 nullptr, others);
    }
    if (!report.failed.empty()) {
        const auto& [path, reason] = report.failed.front();
        sentences << QObject::tr("%Ln file(s) could not be exported.", nullptr,
                                 count(report.failed.size()))
                  << QObject::tr("This is what went wrong with %1: %2.")
                         .arg(toText(path), toText(reason));
    }
    return sentences.join(' ');
}

/// A list has only the photos that have a file, so it cannot tell of the rest of its album.
std::vector<PhotoId> withMissingOfAlbum(const ExportRequest& request, const Picks& picks) {
    std::vector<PhotoId> photos = request.photos->ids();
    if (isWholeAlbum(*request.photos, request.album, picks)) {
        std::ranges::transform(picks.missingAmong(picks.albums.at(request.album)),
                               std::back_inserter(photos),
                               [](const MissingPhoto* photo) { return photo->key.id; });
    }
    return photos;
}

QString exportAsRequested(const ExportRequest& request, const CollectionState& collection,
                          Job& job) {
    if (request.list) {
        const std::filesystem::path file =
            exportList(request.photos->matches(), *collection.catalogue, request.folder,
                       request.listName, *request.list);
        return QObject::tr("The list was saved as %1.").arg(toText(file));
    }
    return exportInWords(exportPhotos(withMissingOfAlbum(request, *collection.picks), request.album,
                                      collection, request.folder, job, request.options),
                         request);
}

} // namespace

bool isWholeAlbum(const PhotoList& photos, const std::string& album, const Picks& picks) {
    const auto found = picks.albums.find(album);
    return found != picks.albums.end() && std::ranges::count_if(found->second, [&](PhotoId photo) {
                                              return photos.catalogue->find(photo) != nullptr;
                                          }) <= photos.size();
}

void startExport(Workspace& workspace, const ExportRequest& request) {
    if (!workspace.isFreeToExport()) {
        return;
    }
    // A task that is stopped has neither a result nor a failure.
    const auto told = std::make_shared<bool>(false);
    workspace.exporting.start([request, collection = workspace.session.shown()](
                                  Job& job) { return exportAsRequested(request, collection, job); },
                              [&workspace, told](const QString& text) {
                                  *told = true;
                                  Q_EMIT workspace.message(text);
                              });
    auto* watch = new QObject(&workspace);
    QObject::connect(&workspace.exporting, &Task::failed, watch, [told] { *told = true; });
    QObject::connect(
        &workspace.exporting, &Task::busyChanged, watch,
        [&workspace, told, watch] {
            if (!*told) {
                Q_EMIT workspace.message(QObject::tr(
                    "The export was stopped. To finish it, export to the same folder again."));
            }
            watch->deleteLater();
        },
        Qt::SingleShotConnection);
}

} // namespace semblance::ui
