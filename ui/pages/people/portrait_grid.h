#pragma once

#include "ui/pages/people/portrait_cache.h"

#include <QListView>

namespace semblance::ui {

/// Portraits that fill the width. It asks for a card only when that is in view, so there may be any
/// number of them.
class PortraitGrid : public QListView {
    Q_OBJECT

public:
    /// People are round, have captions, and can be dragged onto each other.
    enum class Kind : std::uint8_t { People, Faces };
    using Key = std::int64_t;
    struct Card {
        FacePlace face;
        /// A person without one is offered a name.
        QString title;
        QString note;
    };

    PortraitGrid(Kind kind, PortraitCache& portraits, std::function<Card(int row)> describe);

    /// One for each card. The selection stays with its keys, or with the `successor` of one that
    /// has gone, or else passes to the card that has taken its place. It does not scroll.
    void setKeys(std::vector<Key> keys, const std::function<Key(int oldRow)>& successor = {});
    /// What it says while it has no cards.
    void setEmptyText(const QString& text);
    [[nodiscard]] int count() const { return static_cast<int>(keys_.size()); }
    [[nodiscard]] Card cardAt(int row) const { return describe_(row); }

    /// In rising order.
    [[nodiscard]] std::vector<int> chosenRows() const;
    /// Selects it alone.
    void choose(int row, bool scrolls = true);
    /// Where a person's name is, in the viewport.
    [[nodiscard]] QRect titleRect(int row) const;

Q_SIGNALS:
    void choiceChanged();
    void opened(int row);
    void titleClicked(int row);
    /// The chosen cards were dragged onto this one.
    void droppedOn(int row);
    /// A letter was typed while it had the focus.
    void typed(const QString& text);
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Rows;
    class Painter;

    void select(std::vector<int> rows, int current);
    /// The card that a drag would now end on; -1 if there is none.
    [[nodiscard]] int dropRow() const;

    Kind kind_;
    PortraitCache* portraits_;
    std::function<Card(int)> describe_;
    std::vector<Key> keys_;
    Rows* rows_;
    QString emptyText_;
    /// Where a card was pressed, and where it has been dragged since.
    std::optional<QPoint> pressed_;
    std::optional<QPoint> dragged_;
};

} // namespace semblance::ui
