#pragma once

#include "core/explain/topic_words.h"
#include "ui/models/workspace.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

class QMenu;
class QPushButton;

namespace semblance::ui {

class CardGrid;
class PhotoGrid;
class TopicBars;
class WordPatches;

/// One topic: its name, the topics in it, its photos by activation, its visual words and its
/// relatives.
class TopicView : public QWidget {
    Q_OBJECT

public:
    explicit TopicView(Workspace& workspace);

    /// Of the workspace's current Insights.
    void setTopic(TopicId topic);
    [[nodiscard]] TopicId topic() const { return topic_; }

Q_SIGNALS:
    void closed();

private:
    struct Detail;

    [[nodiscard]] QWidget* makeSidePanel();
    void showDetail(const Detail& detail);
    void showName();
    void showRelatives();
    void load();
    void fillMergeMenu(QMenu& menu);
    [[nodiscard]] QLayout* makeActions();
    void showWords();

    Workspace* workspace_;
    TopicId topic_;
    std::shared_ptr<const Insights> insights_;
    std::optional<TopicWords> words_;
    /// The first topics of the cards below it.
    std::vector<TopicId> children_;
    QPushButton* parent_;
    CardGrid* childCards_;
    QLabel* nouns_;
    QWidget* nounsSection_;
    QLineEdit* name_;
    QLabel* count_;
    QCheckBox* heat_;
    QPushButton* details_;
    PhotoGrid* grid_;
    WordPatches* patches_;
    QSlider* distinctive_;
    TopicBars* related_;
    TopicBars* parts_;
    QWidget* partsSection_;
    TopicBars* folded_;
    QWidget* relatedSection_;
    QWidget* foldedSection_;
    /// Those whose photos are listed.
    std::vector<TopicId> listed_;
    std::vector<WeightedTopic> mergeable_;
    ImageCache litPhotos_{64};
    Task loading_;
};

} // namespace semblance::ui
