#pragma once

#include "ui/models/workspace.h"
#include "ui/shell/sidebar/sidebar_list.h"

namespace semblance::ui {

/// The favourites, or else the albums and the saved searches, for choosing one. Photos can be
/// dropped on the favourites and on an album.
class PicksList : public SidebarList {
    Q_OBJECT

public:
    enum class Holds : std::uint8_t { Favourites, AlbumsAndSearches };

    PicksList(Workspace& workspace, Holds holds);

    /// Marks the row whose photos pass this filter.
    void markFor(const Filter& filter);
    void askForNewAlbum();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Kind : std::uint8_t { None, Favourites, Album, Search };

    struct Entry {
        Kind kind = Kind::None;
        std::string name;
    };

    [[nodiscard]] Entry entryOf(const QListWidgetItem* item) const {
        return item != nullptr ? entries_.at(row(item)) : Entry();
    }
    void addEntry(const Entry& entry, const char* iconName, Index count, std::size_t missing);
    void showPicks();
    void choose(const Entry& entry);
    void fillAlbumMenu(QMenu& menu, const std::string& name);

    Workspace* workspace_;
    Holds holds_;
    /// One for each row.
    std::vector<Entry> entries_;
    Filter markedFor_;
    Task reading_;
};

} // namespace semblance::ui
