#include "ui/pages/duplicates/pair_view.h"

#include "core/query/duplicates/file_comparison.h"
#include "ui/models/conversions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid/photo_list_model.h"

#include <QRegularExpression>
#include <QShortcut>

namespace semblance::ui {

PairView::PairView(Workspace& workspace)
    : workspace_(&workspace),
      differences_(new QCheckBox(tr("Show the differences"))),
      tick_(new QCheckBox(tr("Tick this one for the trash"))),
      hint_(paragraph()) {
    auto* grid = new QGridLayout;
    for (int side = 0; side < 2; ++side) {
        grid->addWidget(panes_.at(side) = new ZoomView, 0, side);
        grid->addWidget(remarks_.at(side) = paragraph({}, "strong"), 1, side, Qt::AlignTop);
        grid->addWidget(facts_.at(side) = paragraph(), 2, side, Qt::AlignTop);
        facts_.at(side)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->setColumnStretch(side, 1);
        connect(panes_.at(side), &ZoomView::zoomRequested, this, &PairView::setZoom);
    }
    grid->addWidget(tick_, 3, 1);
    grid->setRowStretch(0, 1);
    grid->setContentsMargins({});
    setLayout(column({makeHeader(), Wide{framed(grid)}}, 6, {8, 6, 16, 8}));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Two photos side by side"));

    tick_->setObjectName("tickCompared");
    connect(tick_, &QCheckBox::clicked, this, &PairView::tickToggled);
    new QShortcut(Qt::Key_Space, this, [this] {
        auto* focused = qobject_cast<QAbstractButton*>(window()->focusWidget());
        (focused != nullptr ? focused : tick_)->click();
    });
    differences_->setObjectName("showDifferences");
    differences_->setToolTip(QKeySequence(Qt::Key_D).toString(QKeySequence::NativeText));
    for (QCheckBox* box : {tick_, differences_}) {
        box->setFocusPolicy(Qt::TabFocus);
    }
    connect(differences_, &QCheckBox::toggled, this, &PairView::load);
    new QShortcut(Qt::Key_D, this, [this] { differences_->click(); });
    new QShortcut(Qt::Key_Z, this,
                  [this] { panes_[0]->toggleActualSize(panes_[0]->rect().center()); });
    connect(&images_, &ViewerImages::arrived, this, &PairView::showPictures);
    connect(&workspace.thumbnails, &Thumbnails::arrived, this, &PairView::showPictures);
    workspace.reportFailuresOf(comparing_);
}

QLayout* PairView::makeHeader() {
    QToolButton* back = iconButton("left", tr("Back to the list"), Qt::Key_Escape);
    connect(back, &QToolButton::clicked, this, &PairView::closed);
    const auto stepper = [this](const QString& text, Qt::Key key, int direction) {
        QPushButton* made = button(text, "quiet");
        made->setToolTip(QKeySequence(key).toString(QKeySequence::NativeText));
        const auto step = [this, direction] { Q_EMIT stepped(direction); };
        connect(made, &QPushButton::clicked, this, step);
        new QShortcut(key, this, step);
        return made;
    };
    return row({back, Wide{hint_}, differences_, 8, stepper(tr("Previous"), Qt::Key_Up, -1),
                stepper(tr("Next"), Qt::Key_Down, 1)});
}

void PairView::setPair(std::shared_ptr<const Catalogue> catalogue,
                       const std::array<Side, 2>& sides) {
    catalogue_ = std::move(catalogue);
    for (std::size_t side = 0; side < 2; ++side) {
        const Photo& photo = *(photos_.at(side) = catalogue_->find(sides.at(side).photo));
        remarks_.at(side)->setText(sides.at(side).remark);
        // A path has no blanks to be broken at.
        facts_.at(side)->setText(
            toText(catalogue_->fileOf(photo)).replace(QRegularExpression("([/_])"), "\\1\u200b") +
            '\n' + (photo.isVideo() ? motionText(photo, *catalogue_) + " · " : "") +
            factsText(photo));
    }
    // Videos are listed only if they are identical.
    differences_->setEnabled(!photos_[0]->isVideo() && !photos_[1]->isVideo());
    setZoom({});
    load();
}

// Both show the same part of their frames, whatever their sizes.
void PairView::setZoom(const Zoom& zoom) {
    if (photos_[0] == nullptr) {
        return;
    }
    const bool changesMode = std::exchange(zoom_, zoom).scale.has_value() != zoom.scale.has_value();
    panes_[0]->setZoom(zoom);
    panes_[1]->setZoom(zoom);
    if (changesMode) {
        load();
    }
}

void PairView::load() {
    if (photos_[0] == nullptr) {
        return;
    }
    const int side = zoom_.scale ? 16'384 : 1600;
    images_.want({{photos_[0]->key, catalogue_->pictureFileOf(*photos_[0]), {side, side}},
                  {photos_[1]->key, catalogue_->pictureFileOf(*photos_[1]), {side, side}}});
    drawing_ = {};
    comparing_.stop();
    const bool compares = differences_->isChecked() && differences_->isEnabled();
    hint_->setText(compares ? tr("Pink marks what differs, and blue what the other photo lacks.")
                            : tr("Press Z or turn the wheel to zoom into both."));
    if (compares) {
        comparing_.start([a = ComparedFile::of(*photos_[0], *catalogue_),
                          b = ComparedFile::of(*photos_[1], *catalogue_)](
                             Job& job) { return toQImage(differencesBetween(a, b, job)); },
                         [this](QImage drawing) {
                             drawing_ = std::move(drawing);
                             showPictures();
                         });
    }
    showPictures();
}

void PairView::showPictures() {
    for (std::size_t side = 0; side < 2 && photos_[0] != nullptr; ++side) {
        const Photo& photo = *photos_.at(side);
        const QSize first(photos_[0]->facts.size.width, photos_[0]->facts.size.height);
        const auto loaded = images_.find(photo.key);
        const bool drawn = side == 1 && !drawing_.isNull();
        if (drawn) {
            panes_[1]->setPicture(first, {drawing_});
        } else {
            const int longest = std::max(first.width(), first.height());
            panes_.at(side)->setPicture(
                QSize(photo.facts.size.width, photo.facts.size.height)
                    .scaled(longest, longest, Qt::KeepAspectRatio)
                    .expandedTo({1, 1}),
                loaded && !loaded->levels.empty()
                    ? loaded->levels
                    : std::vector{workspace_->thumbnails.find(photo.key.id, {256, 256})});
        }
        panes_.at(side)->setCaption(loaded && !drawn ? loaded->failure : QString(), false);
    }
}

} // namespace semblance::ui
