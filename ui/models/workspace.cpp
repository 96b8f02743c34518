#include "ui/models/workspace.h"

#include "core/collection/catalogue_json.h"
#include "core/collection/collection.h"
#include "core/collection/locations.h"
#include "core/collection/membership.h"
#include "core/collection/stored_photos.h"
#include "core/indexing/catalogue_import.h"
#include "core/query/examples.h"
#include "ui/models/conversions.h"

namespace semblance::ui {

void Workspace::withExamplesOf(const PhotoList& photos,
                               const std::function<void(std::vector<Example>)>& use) {
    std::vector<Example> examples = examplesAmong(photos.ids(), *photos.catalogue);
    std::map<Picture, PictureHash> frames;
    for (const PhotoList::Tile& tile : photos.tiles) {
        if (tile.shownKey() != tile.photo->key) {
            frames[tile.match.photo] = tile.shownKey().picture;
        }
    }
    if (frames.empty()) {
        use(std::move(examples));
        return;
    }
    takingFrames_.start(
        [examples, frames, library = session.shown().library](Job&) mutable {
            for (Example& example : examples) {
                if (const auto frame = frames.find(example.picture); frame != frames.end()) {
                    example.picture =
                        std::make_shared<const Image>(workingImageOf(*library, frame->second));
                }
            }
            return examples;
        },
        use);
}

void Workspace::findSimilar(const PhotoList& photos) {
    if (photos.tiles.size() > mostExamples) {
        Q_EMIT message(tr("A search can go by only %Ln photo(s), so it takes some of these.",
                          nullptr, static_cast<int>(mostExamples)));
    }
    withExamplesOf(photos, std::bind_front(&SearchState::begin, &search));
}

void Workspace::judge(const PhotoList& photos, bool liked) {
    withExamplesOf(photos, [this, liked](const std::vector<Example>& examples) {
        for (const Example& example : examples) {
            search.judge(example.picture, liked);
        }
    });
}

void Workspace::searchByFrame(const QImage& frame) {
    takingFrames_.start([frame](Job&) { return exampleFromImage(toImage(frame)); },
                        [this](const Example& example) { search.begin({example}); });
}

void Workspace::addFolder(const std::filesystem::path& folder) {
    session.storeAndUpdate([folder](Collection& collection, Job& job) {
        semblance::addFolder(collection, folder, std::nullopt, job);
    });
}

bool Workspace::isFreeToExport() {
    if (exporting.busy()) {
        Q_EMIT message(tr("Files are still being copied or moved. Wait for that, or stop it."));
    }
    return !exporting.busy();
}

void Workspace::exportCatalogue(const std::filesystem::path& file) {
    save(file, [collection = session.collection()] {
        const std::string text = catalogueAsJson(*collection);
        return Bytes(text.begin(), text.end());
    });
}

void Workspace::importCatalogue(const std::filesystem::path& file) {
    // Photos that have not been read yet count as missing until they are.
    session.storeAndUpdate([file](Collection& collection, Job& job) {
        const CatalogueExport exported(file);
        exported.restoreSetUp(collection, job);
        job.notify(exported.mergeInto(collection).inWords());
    });
}

void Workspace::save(const std::filesystem::path& file, std::function<Bytes()> content) {
    session.store(
        [file, content = std::move(content)](Collection& collection, Job&) {
            checkOutsidePhotoFolders(file, collection.storedFolders());
            checkReplaceable(file);
            writeFile(file, content());
        },
        [this, file] { Q_EMIT message(tr("The file was saved as %1.").arg(toText(file))); });
}

} // namespace semblance::ui
