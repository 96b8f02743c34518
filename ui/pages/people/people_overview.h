#pragma once

#include "ui/models/people_actions.h"
#include "ui/pages/people/portrait_grid.h"

#include <QLabel>
#include <QLineEdit>

namespace semblance::ui {

class PersonNameField;
class Segments;

/// Everybody as a card, to be named, merged, hidden or opened.
class PeopleOverview : public QWidget {
    Q_OBJECT

public:
    PeopleOverview(Workspace& workspace, PortraitCache& portraits);

    /// Shows the session's people, unless a name is being typed: it then waits for that.
    void refresh();
    /// Lets go of all that it shows.
    void clear();

Q_SIGNALS:
    void opened(semblance::PersonId person);
    void named(semblance::PersonId person);
    void reviewRequested();
    void turnOffRequested();

private:
    enum class Shelf : std::uint8_t { Known, Strangers, Hidden };

    void addCommands();
    [[nodiscard]] QLayout* makeHeader();
    [[nodiscard]] QLayout* makeFooter();
    [[nodiscard]] Shelf shelf() const;
    [[nodiscard]] PortraitGrid::Card cardAt(int row) const;
    [[nodiscard]] std::vector<PersonId> chosen() const;
    /// The current one if that is selected, or else the first that is; -1 if none is.
    [[nodiscard]] int leadingRow() const;
    [[nodiscard]] QString emptyText() const;
    void showPhotosOf(int row, bool alone);
    void showAfresh();
    void keepOrderOf(const std::vector<const Person*>& before);
    void showChoice();
    void beginNaming(const QString& typed = {});
    void endNaming(bool stores, bool goesOn);
    void chooseNextUnnamed(int after);

    PeopleActions actions_;
    /// What `listed_` points into.
    std::shared_ptr<const People> people_;
    std::vector<const Person*> listed_;
    /// Those whose name is being typed.
    std::vector<PersonId> naming_;
    /// Names that have been entered, and that `people_` may not have yet.
    QHash<PersonId, QString> entered_;
    int unstoredNames_ = 0;
    /// Whether the selection is still the page's own.
    bool isUntouched_ = true;
    PortraitGrid* grid_;
    PersonNameField* field_;
    Segments* shelves_;
    QLineEdit* search_;
    QLabel* hint_;
    QAction* name_ = nullptr;
    QAction* merge_ = nullptr;
    QAction* hide_ = nullptr;
    QAction* photos_ = nullptr;
    QAction* alone_ = nullptr;
    QAction* open_ = nullptr;
    QAction* review_ = nullptr;
};

} // namespace semblance::ui
