#pragma once

#include "core/query/facets.h"
#include "ui/models/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

/// Opens a menu of the ways to narrow the photos, each with how many it would leave.
class FilterButton : public QPushButton {
    Q_OBJECT

public:
    explicit FilterButton(Workspace& workspace);

private:
    void fill(QMenu& menu, const std::vector<Facet>& facets);

    Workspace* workspace_;
    Task counting_;
};

/// A chip for each part of the query's filter and for each filter in its text, by which it is
/// removed, and how many photos pass.
class FilterChips : public QWidget {
    Q_OBJECT

public:
    explicit FilterChips(Workspace& workspace);

private:
    void showFilter();
    void showSentence();
    void addChip(const Mention& mention, const std::string& text);

    Workspace* workspace_;
    QBoxLayout* chips_;
    QBoxLayout* typed_;
    QLabel* count_;
    Filter shown_;
    /// The text that the typed chips are of, and then each of them.
    std::vector<std::string> said_;
};

} // namespace semblance::ui
