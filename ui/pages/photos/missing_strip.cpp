#include "ui/pages/photos/missing_strip.h"

#include "core/collection/locations.h"
#include "core/collection/photo_json.h"
#include "core/media/jpeg.h"
#include "core/store/library.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace semblance::ui {
namespace {

constexpr QSize missingPictureSize(96, 64);

/// Throws Error if the file is none of the catalogue's.
PhotoId photoWithFile(const std::filesystem::path& file, const Catalogue& catalogue) {
    const std::filesystem::path real = canonicalFolder(file.parent_path()) / file.filename();
    const auto photo = std::ranges::find_if(catalogue.photos, [&](const Photo& one) {
        return catalogue.fileOf(one) == file || catalogue.fileOf(one) == real;
    });
    if (photo == catalogue.photos.end()) {
        throw Error(MissingStrip::tr("%1 is not in this library. Add its folder first.")
                        .arg(toText(file))
                        .toStdString());
    }
    return catalogue.pairs.shownFor(photo->key.id);
}

} // namespace

MissingStrip::MissingStrip(Workspace& workspace)
    : workspace_(&workspace),
      heading_(paragraph({}, "muted")),
      list_(new QListWidget),
      link_(button(tr("Link to a file…"), "quiet")) {
    withLook(this, "bar")->setObjectName("missing");
    withLook(list_, "panel")->setAccessibleName(tr("Photos whose files are gone"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setWrapping(false);
    list_->setIconSize(missingPictureSize);
    list_->setGridSize(missingPictureSize + QSize(24, 32));
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFixedHeight(list_->gridSize().height() + 12);
    QPushButton* remove = button(tr("Remove"), "quiet");
    remove->setObjectName("removeMissing");
    setLayout(column({row({Wide{heading_}, link_, remove}), list_}, 2, {12, 4, 12, 6}));

    connect(link_, &QPushButton::clicked, this, [this] {
        askForFile(*this, tr("Choose the file that this photo has now"), tr("All files") + " (*)",
                   std::bind_front(&MissingStrip::linkTo, this));
    });
    connect(list_, &QListWidget::itemActivated, link_, &QPushButton::click);
    connect(remove, &QPushButton::clicked, this, &MissingStrip::removeChosen);
    connect(&workspace.session, &Session::picksChanged, this, &MissingStrip::refresh);
    connect(&workspace.search, &SearchState::queryChanged, this, &MissingStrip::refresh);
    workspace.reportFailuresOf(loading_);
    workspace.reportFailuresOf(finding_);
    hide();
}

void MissingStrip::refresh() {
    const Query& query = workspace_->search.query();
    const std::vector<const MissingPhoto*> missing =
        missingPhotosFor(query.browses() ? query.filter : Filter(), workspace_->picks.current());
    const auto idOf = [](const MissingPhoto* photo) { return photo->key.id; };
    if (std::ranges::equal(missing, photos_, {}, idOf)) {
        return;
    }
    const int chosen = std::max(0, list_->currentRow());
    photos_.clear();
    list_->clear();
    for (const MissingPhoto* photo : missing) {
        photos_.push_back(photo->key.id);
        const std::string path = lastPathOf(*photo, *workspace_->session.catalogue());
        auto* item =
            new QListWidgetItem(path.empty() ? tr("Unknown") : toText(lastPartOf(path)), list_);
        item->setToolTip(plainToolTip(toText(photo->file)));
        item->setSizeHint(list_->gridSize() - QSize(4, 4));
    }
    list_->setCurrentRow(std::min(chosen, list_->count() - 1));
    heading_->setText(tr("The file(s) of %Ln photo(s) (is|are) missing.", nullptr,
                         static_cast<int>(photos_.size())));
    setVisible(!photos_.empty());
    loadPictures();
}

void MissingStrip::loadPictures() {
    const auto show = [this](const std::pair<int, QImage>& picture) {
        list_->item(picture.first)->setIcon(QPixmap::fromImage(picture.second));
    };
    loading_.start(
        [library = workspace_->session.shown().library, photos = photos_,
         size = missingPictureSize * devicePixelRatio(),
         send = loading_.channel<std::pair<int, QImage>>(show)](Job& job) {
            for (int row = 0; row < std::ssize(photos); ++row) {
                job.checkpoint();
                if (const std::optional<Bytes> jpeg = library->missing().image(photos[row])) {
                    send({row, toQImage(decodeJpeg(*jpeg))
                                   .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation)});
                }
            }
        },
        [] {});
}

void MissingStrip::linkTo(const std::filesystem::path& file) {
    if (list_->currentRow() < 0) {
        return;
    }
    finding_.start([file, catalogue = workspace_->session.catalogue()](
                       Job&) { return photoWithFile(file, *catalogue); },
                   [this, photo = photos_.at(list_->currentRow())](PhotoId heir) {
                       workspace_->picks.edit(
                           tr("linking a photo"), [=](Picks& picks) { picks.passOn(photo, heir); },
                           tr("That file now has the photo’s stars and albums."));
                   });
}

void MissingStrip::removeChosen() {
    if (list_->currentRow() < 0) {
        return;
    }
    const std::array photo{photos_.at(list_->currentRow())};
    const Filter filter = workspace_->search.query().filter;
    workspace_->picks.edit(
        tr("removing a missing photo"),
        [=](Picks& picks) {
            if (!filter.album.empty()) {
                picks.removeFromAlbum(filter.album, photo);
            } else if (filter.favourites) {
                picks.marks[photo.front()].favourite = false;
            } else {
                picks.marks[photo.front()].stars.reset();
            }
        },
        tr("The photo is no longer listed here."));
}

} // namespace semblance::ui
