#pragma once

#include <QListView>
#include <QStringListModel>

namespace semblance::ui {

/// Topic cards that fill the width: each a collage, a title and a note.
class CardGrid : public QListView {
    Q_OBJECT

public:
    struct Card {
        QString title;
        /// Without one, a long title may take further lines.
        QString note;
    };
    /// The nth of the four pictures of a card; null while there is none.
    using Pictures = std::function<QImage(int card, int n)>;

    CardGrid(int smallestWidth, Pictures pictures);

    /// Stays where it is scrolled to if there are as many as before.
    void setCards(std::vector<Card> cards);
    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    /// Makes it only as high as its cards, up to that many rows.
    void setMostRows(double rows) { mostRows_ = rows; }

Q_SIGNALS:
    void opened(int card);

protected:
    void setSmallestWidth(int width) { smallestWidth_ = width; }
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Painter;

    void fitCards();

    int smallestWidth_;
    int titleLines_ = 1;
    std::optional<double> mostRows_;
    Pictures pictures_;
    std::vector<Card> cards_;
    QStringListModel titles_;
};

} // namespace semblance::ui
