#pragma once

#include "ui/models/workspace.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace semblance::ui {

class CardGrid;
class NoticeOr;
class Segments;
class TopicView;

/// The cards of one layer, at first the top one, or those that a search finds in any; and the topic
/// that is opened.
class TopicsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit TopicsPage(Workspace& workspace);

    void open(TopicId topic);
    void showOverview();

private:
    [[nodiscard]] std::vector<TopicId> wantedTopics() const;
    [[nodiscard]] QString explanation() const;
    void onTopicsChanged(bool newModel);
    void showCards();
    void explainNoCards();
    void showUnplacedNames();
    void showHidden();
    void showState();

    Workspace* workspace_;
    Segments* layer_;
    QLineEdit* search_;
    QComboBox* order_;
    QLabel* explanation_;
    QPushButton* unplaced_;
    QPushButton* hidden_;
    CardGrid* cards_;
    NoticeOr* cardsOrNone_;
    NoticeOr* notice_;
    QWidget* overview_;
    TopicView* view_;
    /// The first topic of each card on show.
    std::vector<TopicId> listed_;
};

} // namespace semblance::ui
