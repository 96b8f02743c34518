#include "ui/pages/tune/verdict_card.h"

#include "core/base/causes.h"
#include "core/settings/presets.h"
#include "ui/pages/tune/settings_text.h"
#include "ui/pages/tune/transport_bar.h"
#include "ui/widgets/controls.h"

#include <QLocale>
#include <QStyle>

namespace semblance::ui {
namespace {

/// Two runs' scores by one measure.
struct ScorePair {
    Outcome outcome = Outcome::Same;
    QString own;
    QString other;

    /// `wordings` are for worse, the same and better.
    [[nodiscard]] QString choose(const std::array<QString, 3>& wordings) const {
        return wordings.at(static_cast<std::size_t>(outcome));
    }
};

/// Absent unless both have been scored by one yardstick.
template <typename Score>
std::optional<ScorePair> scoresOf(const Run& run, const Run& other, const Score& score) {
    const std::optional<double> own = std::invoke(score, run);
    const std::optional<double> theirs = std::invoke(score, other);
    if (!own || !theirs || run.yardstick != other.yardstick) {
        return std::nullopt;
    }
    return ScorePair{outcomeOf(*own, *theirs), QLocale().toString(*own, 'f', 3),
                     QLocale().toString(*theirs, 'f', 3)};
}

std::optional<ScorePair> scoresOf(const Run& run, const Run& other, RunMetric metric) {
    return scoresOf(run, other, [metric](const Run& one) { return one.score(metric); });
}

/// What follows the scores of a verdict.
QStringList remarksOn(const Run& run, const Run& other, Outcome outcome) {
    QStringList remarks;
    if (outcome == Outcome::Same) {
        remarks << QObject::tr("So small a difference can be luck.");
    }
    if (const auto picks = scoresOf(run, other, &Run::picksScore)) {
        remarks << QObject::tr("A second score says how well it finds what you have put together "
                               "with albums, keywords and likes.")
                << picks
                       ->choose(
                           {QObject::tr("By that score it is worse, with %1 against %2."),
                            QObject::tr("By that score it is about as good, with %1 against %2."),
                            QObject::tr("By that score it is better, with %1 against %2.")})
                       .arg(picks->own, picks->other);
    }
    return remarks;
}

void recommend(QPushButton& choice, bool recommended) {
    if (const char* look = recommended ? "primary" : ""; choice.property("look") != look) {
        withLook(&choice, look)->style()->unpolish(&choice);
        choice.style()->polish(&choice);
        choice.updateGeometry();
    }
}

} // namespace

VerdictCard::VerdictCard(const Session& session, Tuner& tuner)
    : session_(&session),
      tuner_(&tuner),
      headline_(paragraph({}, "strong")),
      details_(paragraph({}, "")),
      fault_(paragraph({}, "warning")),
      keep_(button(tr("Keep this change"))),
      goBack_(button(tr("Go back"))),
      undo_(button({})) {
    headline_->setObjectName("verdict");
    fault_->setObjectName("fault");
    keep_->setObjectName("apply");
    keep_->setToolTip(
        tr("Use this model for all your photos. You can bring back the previous one."));
    goBack_->setObjectName("goBack");
    goBack_->setToolTip(tr("Return to the settings of the model in use."));
    undo_->setObjectName("undo");
    withLook(this, "card")
        ->setLayout(column({headline_, details_, fault_, 2, row({keep_, goBack_, undo_, Stretch{}}),
                            new TransportBar(tuner)},
                           4, {12, 10, 12, 4}));

    connect(keep_, &QPushButton::clicked, this, [this] { tuner_->apply(runs_.at(0)); });
    connect(goBack_, &QPushButton::clicked, this, &VerdictCard::wentBack);
    connect(undo_, &QPushButton::clicked, &tuner, &Tuner::undo);
    connect(&tuner, &Tuner::runsChanged, this, &VerdictCard::showVerdict);
    connect(&tuner, &Tuner::stateChanged, this, &VerdictCard::showVerdict);
    showVerdict();
}

void VerdictCard::setRuns(std::span<const RunView> views) {
    runs_.resize(views.size());
    std::ranges::transform(views, runs_.begin(), &RunView::run);
    showVerdict();
}

bool VerdictCard::isInUse(const Run& run) const {
    return session_->snapshot() && run.model == session_->snapshot()->model.id;
}

VerdictCard::Verdict VerdictCard::verdictOnChange(const Run& run) const {
    const QString change = differencesText(run.settings, *session_->snapshot()->settings);
    if (run.id == 0) {
        return {tuner_->state() == Tuner::State::Idle
                    ? tr("The training was stopped before it had a score.")
                    : tr("The model is learning with these settings…"),
                {change}};
    }
    if (run.fault) {
        return {tr("This change did not work."), {change}, Outcome::Worse};
    }
    const auto inUse =
        std::ranges::find_if(tuner_->runs(), std::bind_front(&VerdictCard::isInUse, this));
    const auto scores =
        inUse != tuner_->runs().end() ? scoresOf(run, *inUse, tuner_->metric()) : std::nullopt;
    if (!scores) {
        return {tr("This change has no score that can be compared with the model in use."),
                {change}};
    }
    return {scores->choose({tr("This change made the model worse."),
                            tr("This change made no real difference."), tr("This change helped.")}),
            QStringList{change, tr("It scores %1, and the model in use scores %2. The score says "
                                   "how well the topics find similar photos, from 0 to 1.")
                                    .arg(scores->own, scores->other)} +
                remarksOn(run, *inUse, scores->outcome),
            scores->outcome};
}

VerdictCard::Verdict VerdictCard::verdictOnPair(const Run& earlier, const Run& later) const {
    const QString change = differencesText(later.settings, earlier.settings);
    const auto scores = scoresOf(later, earlier, tuner_->metric());
    if (!scores) {
        return {tr("These two runs have no scores that can be compared."), {change}};
    }
    return {
        scores
            ->choose({tr("Run %1 is worse than run %2."), tr("Run %1 is about as good as run %2."),
                      tr("Run %1 is better than run %2.")})
            .arg(later.id)
            .arg(earlier.id),
        QStringList{change, tr("It scores %1 against %2.").arg(scores->own, scores->other)} +
            remarksOn(later, earlier, scores->outcome)};
}

// Turning recognition on also leaves a previous model, and going back to that loses a kind of
// search.
QString VerdictCard::undoText() const {
    const Recognition now = recognitionOf(*session_->snapshot()->settings);
    const Recognition afterwards = tuner_->recognitionAfterUndo().value_or(now);
    if (afterwards >= now) {
        return tr("Bring back the previous model");
    }
    return afterwards == Recognition::None ? tr("Turn recognition off again")
                                           : tr("Turn search by description off again");
}

void VerdictCard::showVerdict() {
    const bool showsInUse = runs_.size() == 1 && isInUse(runs_.front());
    const bool showsChange = runs_.size() == 1 && !showsInUse;
    Verdict verdict{tr("Looking at the model in use…")};
    if (showsInUse) {
        verdict = {tr("This is the model in use."),
                   {tr("Move a setting to try a change. Your photos keep this model until you "
                       "choose to keep another.")}};
    } else if (showsChange) {
        verdict = verdictOnChange(runs_.front());
    } else if (runs_.size() == 2) {
        verdict = verdictOnPair(runs_.front(), runs_.back());
    }
    QStringList faults;
    for (const Run& run : runs_) {
        if (run.fault) {
            faults << QString::fromStdString(translatedCause(*run.fault));
        }
    }
    verdict.details.removeAll({});
    headline_->setText(verdict.headline);
    details_->setText(verdict.details.join(' '));
    details_->setVisible(!verdict.details.isEmpty());
    fault_->setText(faults.join('\n'));
    fault_->setVisible(!faults.isEmpty());
    recommend(*keep_, verdict.outcome == Outcome::Better);
    recommend(*goBack_, verdict.outcome == Outcome::Worse);
    keep_->setVisible(showsChange);
    keep_->setEnabled(showsChange && runs_.front().model);
    goBack_->setVisible(!runs_.empty() && !showsInUse);
    undo_->setText(showsInUse ? undoText() : QString());
    undo_->setVisible(showsInUse && tuner_->canUndo());
    undo_->setEnabled(showsInUse && tuner_->canUndo());
}

} // namespace semblance::ui
