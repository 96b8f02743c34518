#include "ui/pages/photos/inspector/file_pane.h"

#include "core/base/translate.h"
#include "ui/models/conversions.h"
#include "ui/models/timeline.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_list_model.h"

namespace semblance::ui {
namespace {

QString joinedFacts(QStringList facts, const QString& separator) {
    facts.removeAll({});
    return facts.join(separator);
}

// These are decimal points in every language, since map programs expect them.
QString positionText(const std::optional<Position>& at) {
    return at ? QString("%1, %2").arg(at->latitude, 0, 'f', 4).arg(at->longitude, 0, 'f', 4)
              : QString();
}

} // namespace

FilePane::FilePane(Workspace& workspace)
    : workspace_(&workspace), path_(new ElidedLabel("caption")), facts_(paragraph()) {
    facts_->setMinimumWidth(1);
    facts_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    facts_->setFocusPolicy(Qt::NoFocus);
    setLayout(column({label(tr("The file"), "strong"), path_, facts_}, 2));
    connect(&workspace.session, &Session::catalogueChanged, this, &FilePane::refresh);
}

void FilePane::setPhoto(std::optional<PhotoId> photo) {
    photo_ = photo;
    refresh();
}

void FilePane::refresh() {
    const Catalogue& catalogue = *workspace_->session.catalogue();
    const Photo* photo = catalogue.find(photo_.value_or(0));
    setVisible(photo != nullptr);
    if (photo == nullptr) {
        return;
    }
    const Metadata& metadata = photo->metadata();
    const auto text = &QString::fromStdString;
    path_->setText(toText(photo->file.path));
    path_->setToolTip(plainToolTip(path_->text()));
    facts_->setText(joinedFacts(
        {dateText(*photo), joinedFacts({motionText(*photo, catalogue), sizeText(*photo)}, " · "),
         photo->facts.truncated ? tr("The end of this file is missing.") : QString(),
         joinedFacts({text(metadata.camera), text(metadata.lens)}, " · "),
         exposureText(metadata.exposure), positionText(metadata.position),
         metadata.label.empty()
             ? QString()
             : tr("Its colour label is %1.").arg(text(translated(metadata.label)))},
        "\n"));
}

} // namespace semblance::ui
