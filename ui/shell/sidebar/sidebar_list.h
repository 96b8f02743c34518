#pragma once

#include <QListWidget>

namespace semblance::ui {

/// A few rows of the sidebar. The marked row is the one that the window shows, if it is among them.
class SidebarList : public QListWidget {
    Q_OBJECT

public:
    SidebarList(const QString& name, const QString& purpose);

    QListWidgetItem* addRow(const QString& iconName, const QString& text);
    /// A row that the list does not have marks none.
    void mark(int row);
    /// Folded, it shows only its icons.
    void setFolded(bool folded);
    [[nodiscard]] bool isFolded() const { return isFolded_; }

    [[nodiscard]] QSize sizeHint() const override { return {0, count() * rowHeight}; }
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {0, std::min(count(), 2) * rowHeight};
    }

Q_SIGNALS:
    void chosen(int row);

protected:
    /// Qt highlights whichever row the pointer or the keyboard has passed.
    void restoreMark() { setCurrentRow(marked_); }
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    static constexpr int rowHeight = 28;

    int marked_ = -1;
    bool isFolded_ = false;
};

} // namespace semblance::ui
