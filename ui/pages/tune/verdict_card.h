#pragma once

#include "ui/models/tuner.h"

#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

/// Says whether a change has helped, and offers to keep it or to go back.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    VerdictCard(const Session& session, Tuner& tuner);

    /// One is judged against the model in use, and two against each other.
    void setRuns(std::span<const RunView> views);

Q_SIGNALS:
    void wentBack();

private:
    struct Verdict {
        QString headline;
        QStringList details;
        /// It chooses the button that stands out.
        Outcome outcome = Outcome::Same;
    };

    [[nodiscard]] bool isInUse(const Run& run) const;
    [[nodiscard]] Verdict verdictOnChange(const Run& run) const;
    [[nodiscard]] Verdict verdictOnPair(const Run& earlier, const Run& later) const;
    [[nodiscard]] QString undoText() const;
    void showVerdict();

    const Session* session_;
    Tuner* tuner_;
    std::vector<Run> runs_;
    QLabel* headline_;
    QLabel* details_;
    QLabel* fault_;
    QPushButton* keep_;
    QPushButton* goBack_;
    QPushButton* undo_;
};

} // namespace semblance::ui
