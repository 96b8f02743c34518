#include "ui/shell/sidebar/sidebar.h"

#include "ui/models/conversions.h"
#include "ui/shell/sidebar/folder_tree.h"
#include "ui/shell/sidebar/picks_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

namespace semblance::ui {
namespace {

constexpr auto unfoldedKey = "show_folders";
constexpr int unfoldedWidth = 204;
constexpr int foldedWidth = 47;

struct PageLabel {
    const char* icon;
    QString title;
};

PageLabel labelOf(Page page) {
    const std::array<PageLabel, 9> labels{{{"picture", Sidebar::tr("Photos")},
                                           {"topics", Sidebar::tr("Topics")},
                                           {"person", Sidebar::tr("People")},
                                           {"place", Sidebar::tr("Places")},
                                           {"stack", Sidebar::tr("Duplicates")},
                                           {"network", Sidebar::tr("Network")},
                                           {"tune", Sidebar::tr("Tune")},
                                           {"compare", Sidebar::tr("Compare")},
                                           {"scatter", Sidebar::tr("Similarity")}}};
    return labels.at(static_cast<std::size_t>(page));
}

QToolButton* plusButton(const QString& name, const QString& purpose) {
    QToolButton* plus = iconButton("plus", purpose);
    plus->setObjectName(name);
    plus->setIconSize({14, 14});
    return plus;
}

} // namespace

Sidebar::Sidebar(Workspace& workspace, QMenu& folderMenu, QMenu& mainMenu)
    : workspace_(&workspace),
      favourites_(new PicksList(workspace, PicksList::Holds::Favourites)),
      albums_(new PicksList(workspace, PicksList::Holds::AlbumsAndSearches)),
      folders_(new FolderTree(workspace)),
      wideOnly_{albums_, folders_},
      header_(makeHeader(folderMenu, mainMenu)) {
    QToolButton* newAlbum = plusButton("newAlbum", tr("New album…"));
    QToolButton* addFolder = plusButton("addFolder", tr("Add a folder to this library…"));
    QBoxLayout* rows = column(
        {header_, 8, makePageList("dailyPages", tr("Your photos"), Page::Photos, Page::Places),
         favourites_, makeHeading(tr("Albums"), newAlbum), albums_,
         makeHeading(tr("Folders"), addFolder), Wide{folders_}},
        0, {6, 8, 7, 6});
    // Many albums share the room with the folders. Folded, the gap takes it.
    rows->setStretchFactor(albums_, 2);
    rows->addStretch(0);
    QWidget* rule = withLook(new QFrame, "foot");
    rule->setFixedHeight(5);
    rows->addWidget(rule);
    rows->addWidget(
        makePageList("cleaningPages", tr("Cleaning up"), Page::Duplicates, Page::Duplicates));
    rows->addWidget(makeHeading(tr("The model")));
    rows->addWidget(makePageList("modelPages", tr("The model"), Page::Network, Page::Similarity));
    withLook(this, "side")->setLayout(rows);
    setObjectName("sidebar");

    const auto showPhotos = [this] { setPage(Page::Photos); };
    connect(favourites_, &SidebarList::chosen, this, showPhotos);
    connect(albums_, &SidebarList::chosen, this, showPhotos);
    connect(folders_, &FolderTree::chosen, this, showPhotos);
    connect(newAlbum, &QToolButton::clicked, albums_, &PicksList::askForNewAlbum);
    connect(addFolder, &QToolButton::clicked, &workspace, &Workspace::folderDialogRequested);
    connect(&workspace.search, &SearchState::queryChanged, this, &Sidebar::showMarks);
    showMarks();
    showWidth();
}

QBoxLayout* Sidebar::makeHeader(QMenu& folderMenu, QMenu& mainMenu) {
    const std::filesystem::path& path = workspace_->session.folder();
    const QString name =
        toText(path.has_filename() ? path.filename() : path.parent_path().filename());
    QPushButton* folder = button({}, "library");
    folder->ensurePolished();
    folder->setText(plainCaption(folder->fontMetrics().elidedText(name, Qt::ElideMiddle, 104)));
    folder->setToolTip(plainToolTip(toText(path)));
    folder->setMenu(&folderMenu);
    wideOnly_.push_back(folder);
    QToolButton* more = iconButton("menu", tr("Menu"), Qt::Key_F10);
    more->setMenu(&mainMenu);
    more->setPopupMode(QToolButton::InstantPopup);
    QToolButton* fold = iconButton("sidebar", tr("Fold or unfold the sidebar"), Qt::Key_F9);
    fold->setObjectName("foldSidebar");
    connect(fold, &QToolButton::clicked, this, [this] {
        workspace_->preferences->set(unfoldedKey, !folders_->isVisibleTo(this));
        showWidth();
    });
    return row({more, Wide{folder}, fold}, 0);
}

SidebarList* Sidebar::makePageList(const QString& name, const QString& purpose, Page first,
                                   Page last) {
    auto* list = new SidebarList(name, purpose);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int page = static_cast<int>(first); page <= static_cast<int>(last); ++page) {
        const auto [iconName, title] = labelOf(static_cast<Page>(page));
        list->addRow(iconName, title)->setToolTip(QString("%1 (Ctrl+%2)").arg(title).arg(page + 1));
    }
    connect(list, &SidebarList::chosen, this,
            [this, first](int row) { choose(static_cast<Page>(static_cast<int>(first) + row)); });
    pageLists_.emplace_back(list, first);
    return list;
}

QWidget* Sidebar::makeHeading(const QString& title, QWidget* button) {
    QBoxLayout* line = row({Wide{label(title, "group")}}, 0, {8, 6, 0, 0});
    if (button != nullptr) {
        line->addWidget(button);
    }
    QWidget* heading = framed(line);
    heading->setFixedHeight(32);
    wideOnly_.push_back(heading);
    return heading;
}

void Sidebar::choose(Page page) {
    // From another page, Photos leads back to the search. On Photos, it leads to all of them.
    if (page == Page::Photos && page_ == Page::Photos) {
        workspace_->search.browse({});
    } else if (page == Page::Photos) {
        workspace_->search.refilter([](Filter& filter) {
            filter.album.clear();
            filter.favourites = false;
            filter.subFolder.clear();
        });
    }
    if (page == page_) {
        Q_EMIT chosenAgain(page);
    }
    setPage(page);
}

void Sidebar::setPage(Page page) {
    if (std::exchange(page_, page) != page) {
        showMarks();
        Q_EMIT pageChanged(page);
    }
}

void Sidebar::showMarks() {
    const Filter filter = page_ == Page::Photos ? workspace_->search.query().filter : Filter();
    const bool showsPart = filter.favourites || !filter.album.empty() || !filter.subFolder.empty();
    for (const auto& [list, first] : pageLists_) {
        list->mark(showsPart ? -1 : static_cast<int>(page_) - static_cast<int>(first));
    }
    favourites_->markFor(filter);
    albums_->markFor(filter);
    folders_->setMarking(page_ == Page::Photos);
}

void Sidebar::showWidth() {
    const bool unfolded = workspace_->preferences->value(unfoldedKey, true).toBool();
    for (QWidget* widget : wideOnly_) {
        widget->setVisible(unfolded);
    }
    for (SidebarList* list : findChildren<SidebarList*>()) {
        list->setFolded(!unfolded);
    }
    header_->setDirection(unfolded ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    header_->setStretch(1, unfolded ? 1 : 0);
    setFixedWidth(unfolded ? unfoldedWidth : foldedWidth);
}

} // namespace semblance::ui
