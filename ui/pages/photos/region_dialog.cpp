#include "ui/pages/photos/region_dialog.h"

#include "core/media/decoder_requests.h"
#include "core/media/working_image.h"
#include "ui/models/conversions.h"
#include "ui/pages/photos/region_picker.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

namespace semblance::ui {

RegionDialog::RegionDialog(Workspace& workspace, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Search for a part"));
    resize(parent->window()->size() * 0.8);
    const Example example = workspace.search.query().like.front();
    auto* picker = new RegionPicker;
    picker->setObjectName("largePicker");
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picker->setImage(workspace.thumbnails.find(example.picture, {256, 256}));
    picker->setRegion(example.region);
    QPushButton* whole = button(tr("The whole picture"));
    QPushButton* cancel = button(tr("Cancel"));
    setLayout(
        column({Wide{picker},
                row({Wide{paragraph(tr("Drag a rectangle around the thing to find."), "muted")},
                     whole, cancel})},
               12, {14, 14, 14, 14}));

    const auto choose = [&workspace](const std::optional<Region>& region) {
        workspace.search.refine([&](Query& query) { query.like.front().region = region; });
    };
    connect(picker, &RegionPicker::regionPicked, this, choose);
    connect(whole, &QPushButton::clicked, this, [this, choose] {
        choose(std::nullopt);
        close();
    });
    connect(cancel, &QPushButton::clicked, this, &QWidget::close);
    connect(&workspace.search, &SearchState::queryChanged, this, &QWidget::close);

    const auto* id = std::get_if<PhotoId>(&example.picture);
    const Photo* photo = id != nullptr ? workspace.session.catalogue()->find(*id) : nullptr;
    // If the file cannot be read, the small picture still serves.
    loading_.start(
        [file = photo != nullptr ? workspace.session.catalogue()->pictureFileOf(*photo)
                                 : PictureFile{example.source.value_or(SourceFile()).path},
         room = size() * devicePixelRatio(),
         turns = workspace.thumbnails.turnsOf(example.picture)](Job&) {
            return turned(toQImage(loadPhotoApart(file, {room.width(), room.height()})), turns);
        },
        std::bind_front(&PictureView::setImage, picker));
}

} // namespace semblance::ui
