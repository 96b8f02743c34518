#include "ui/pages/photos/photo_tools.h"

#include "ui/pages/photos/filter_chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/grid/photo_grid.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/theme.h"

#include <QListView>
#include <QMenu>
#include <QShortcut>
#include <QWidgetAction>

namespace semblance::ui {

PhotoTools::PhotoTools(Workspace& workspace, PhotoGrid& grid)
    : workspace_(&workspace),
      grid_(&grid),
      order_(new QComboBox),
      stacking_(new QCheckBox(tr("Stack copies and bursts among results"))),
      inspector_(iconButton("inspector", tr("Show the inspector for a chosen photo"),
                            Qt::CTRL | Qt::Key_I)) {
    fillOrder();
    remember(*stacking_, "stack_results", false);
    remember(*inspector_, "show_inspector", true);
    setLayout(row({new FilterButton(workspace), makeViewButton(), 8, Wide{makeSelectionCount()},
                   makeSaveButton(), makeSlideshowButton(), makeExportButton(), inspector_},
                  2, {10, 0, 12, 2}));

    connect(inspector_, &QToolButton::toggled, this, &PhotoTools::inspectorToggled);
    connect(stacking_, &QCheckBox::toggled, this, [this](bool on) {
        Q_EMIT stackingChanged();
        workspace_->search.adjust([=](Query& query) { query.stack = on; });
    });
    workspace.search.adjust([this](Query& query) {
        query.order = static_cast<PhotoOrder>(order_->currentIndex());
        query.stack = stacking_->isChecked();
    });
    connect(&workspace.search, &SearchState::queryChanged, this, &PhotoTools::showQuery);
    showQuery();
}

void PhotoTools::setRanked(bool ranked) {
    order_->setDisabled(ranked);
}

void PhotoTools::remember(QAbstractButton& toggle, const QString& key, bool atFirst) {
    toggle.setObjectName(key);
    toggle.setCheckable(true);
    toggle.setChecked(workspace_->preferences->value(key, atFirst).toBool());
    connect(&toggle, &QAbstractButton::toggled, this,
            [this, key](bool on) { workspace_->preferences->set(key, on); });
}

void PhotoTools::fillOrder() {
    order_->setObjectName("order");
    order_->setAccessibleName(tr("Order"));
    order_->addItems({tr("Newest first"), tr("Oldest first"), tr("By name"), tr("Best rated"),
                      tr("Last added"), tr("Largest files"), tr("Album’s order")});
    order_->setCurrentIndex(std::clamp(workspace_->preferences->value("order").toInt(), 0,
                                       static_cast<int>(PhotoOrder::Largest)));
    connect(order_, &QComboBox::currentIndexChanged, this, [this](int order) {
        if (static_cast<PhotoOrder>(order) != PhotoOrder::Album) {
            workspace_->preferences->set("order", order);
        }
        workspace_->search.adjust(
            [=](Query& query) { query.order = static_cast<PhotoOrder>(order); });
    });
}

QWidget* PhotoTools::makeSelectionCount() {
    auto* text = new ElidedLabel("muted");
    text->setObjectName("selectionCount");
    const auto showCount = [this, text] {
        int count = 0;
        for (const QItemSelectionRange& range : grid_->selectionModel()->selection()) {
            count += range.height();
        }
        text->setText(count > 1 ? tr("%Ln selected", nullptr, count) : QString());
    };
    connect(grid_->selectionModel(), &QItemSelectionModel::selectionChanged, text, showCount);
    connect(grid_->model(), &QAbstractItemModel::modelReset, text, showCount);
    return text;
}

QWidget* PhotoTools::makeSaveButton() {
    QToolButton* save = iconButton("bookmark", tr("Save this search"));
    save->setObjectName("saveSearch");
    save->setEnabled(false);
    connect(&workspace_->search, &SearchState::queryChanged, save, [this, save] {
        const Query& query = workspace_->search.query();
        save->setEnabled(!query.browses() || !query.text.empty() || !query.filter.passesAll());
    });
    connect(save, &QToolButton::clicked, this, [this] {
        const Query query = workspace_->search.query();
        askForName(
            *this, tr("What is this search called?"), QString::fromStdString(query.text),
            [this, query](const std::string& name) { workspace_->picks.saveSearch(name, query); });
    });
    return save;
}

QWidget* PhotoTools::makeSizeSlider() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("sizeSlider");
    slider->setAccessibleName(tr("Thumbnail size"));
    slider->setRange(60, 400);
    slider->setSingleStep(10);
    slider->setPageStep(40);
    connect(slider, &QSlider::valueChanged, this, [this](int height) {
        grid_->setRowHeight(height);
        workspace_->preferences->set("thumbnail_size", height);
    });
    slider->setValue(workspace_->preferences->value("thumbnail_size", 130).toInt());
    new QShortcut(QKeySequence::ZoomIn, this,
                  [=] { slider->triggerAction(QSlider::SliderPageStepAdd); });
    new QShortcut(QKeySequence::ZoomOut, this,
                  [=] { slider->triggerAction(QSlider::SliderPageStepSub); });
    return slider;
}

SharedPhotoList PhotoTools::photosMeant() const {
    const SharedPhotoList selected = grid_->selectedPhotos();
    return selected->size() > 1 ? selected : grid_->photos();
}

QWidget* PhotoTools::makeSlideshowButton() {
    QToolButton* play = iconButton("play", tr("Play a slideshow"));
    play->setObjectName("playSlideshow");
    connect(play, &QToolButton::clicked, this, [this] {
        const SharedPhotoList photos = photosMeant();
        const bool startsAtChosen = photos == grid_->photos() && grid_->chosenPhoto() &&
                                    workspace_->search.query().filter.album.empty();
        Q_EMIT workspace_->slideshowRequested(photos,
                                              startsAtChosen ? grid_->currentIndex().row() : 0);
    });
    return play;
}

QWidget* PhotoTools::makeExportButton() {
    QPushButton* send = button(tr("Export…"), "quiet");
    send->setObjectName("export");
    send->setIcon(icon("share"));
    connect(send, &QPushButton::clicked, this, [this] {
        // In an album, the one selected photo is most often just the last that was moved.
        const std::string& album = workspace_->search.query().filter.album;
        const SharedPhotoList photos =
            album.empty() && grid_->chosenPhoto() ? grid_->selectedPhotos() : photosMeant();
        askToExport(*workspace_, photos, album, *this);
    });
    return send;
}

QWidget* PhotoTools::makeViewButton() {
    auto* scores = new QCheckBox(tr("Show ranks and scores on results"));
    remember(*scores, "show_scores", false);
    QPushButton* view = button(tr("View"), "quiet");
    view->setIcon(icon("eye"));
    view->setObjectName("viewOptions");
    auto* menu = new QMenu(view);
    auto* options = new QWidgetAction(menu);
    options->setDefaultWidget(framed(
        column({row({label(tr("Order")), Wide{order_}}, 12),
                row({label(tr("Thumbnail size")), Wide{makeSizeSlider()}}, 12), stacking_, scores},
               10, {10, 8, 10, 8})));
    menu->addAction(options);
    connect(view, &QPushButton::clicked, menu,
            [=] { menu->popup(view->mapToGlobal(view->rect().bottomLeft())); });
    return view;
}

// Back and Forward bring a query's order along.
void PhotoTools::showQuery() {
    const Query query = workspace_->search.query();
    dynamic_cast<QListView&>(*order_->view())
        .setRowHidden(static_cast<int>(PhotoOrder::Album), query.filter.album.empty());
    order_->setCurrentIndex(static_cast<int>(query.order));
    stacking_->setChecked(query.stack);
}

} // namespace semblance::ui
