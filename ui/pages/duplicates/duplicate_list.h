#pragma once

#include "ui/models/thumbnails.h"
#include "ui/pages/duplicates/duplicate_files.h"

#include <QListView>

namespace semblance::ui {

class FilePainter;

/// Shows the groups of one kind as pictures, to be ticked by mouse or by key.
class DuplicateList : public QListView {
    Q_OBJECT

public:
    DuplicateList(DuplicateFiles::Kind kind, Thumbnails& thumbnails);

    /// The chosen file stays chosen, or else the one that has taken its place.
    void setDuplicates(std::shared_ptr<const Duplicates> found);
    [[nodiscard]] DuplicateFiles& files() const { return *files_; }
    /// The row that commands act on, or -1 in an empty list. A file to keep stands for its first
    /// copy.
    [[nodiscard]] int chosenRow() const;
    /// Chooses the next copy or shot, or for -1 the one before.
    void step(int direction);
    /// In the viewport.
    [[nodiscard]] QRect tickBoxOf(int row) const;

Q_SIGNALS:
    void choiceChanged();
    void comparisonRequested();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool leadsCopies(int row) const;
    [[nodiscard]] QModelIndex copyAfter(int row, int direction) const;
    /// Returns whether the click was on a tick box.
    bool tickBy(const QMouseEvent& click);

    DuplicateFiles* files_;
    FilePainter* painter_;
};

} // namespace semblance::ui
