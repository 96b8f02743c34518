#include "ui/pages/people/lookalike_strip.h"

#include "core/collection/people/lookalikes.h"
#include "ui/models/workspace.h"
#include "ui/pages/people/face_row.h"
#include "ui/widgets/controls.h"

#include <QShortcut>

namespace semblance::ui {
namespace {

constexpr int lookalikeSide = 92;

/// From the best to the least alike, since a yes is a yes to all of them.
std::vector<FacePlace> sampleOfFaces(const Person& person) {
    constexpr std::size_t most = 6;
    const std::size_t count = std::min(most, person.faces.size());
    std::vector<FacePlace> faces(count);
    for (std::size_t i = 0; i < count; ++i) {
        faces[i] = whereIs(
            *person.faces[i * (person.faces.size() - 1) / std::max<std::size_t>(1, count - 1)]);
    }
    return faces;
}

} // namespace

LookalikeStrip::LookalikeStrip(Workspace& workspace, PortraitCache& portraits)
    : workspace_(&workspace),
      actions_(workspace),
      portrait_(new FaceRow(portraits, lookalikeSide, lookalikeSide / 2.0)),
      faces_(new FaceRow(portraits, lookalikeSide, 9)),
      title_(paragraph({}, "heading")),
      detail_(paragraph({}, "muted")) {
    const auto answer = [this](bool isSame, Question question) {
        if (!isSame) {
            giveOthersTheirTurn();
        }
        awaitsEdit_ = true;
        actions_.answer(question.person, question.candidate, isSame);
        actions_.afterEdits(this, [this] {
            awaitsEdit_ = false;
            look();
        });
    };
    QLayout* answers = row(
        {makeAnswer(tr("Yes"), "lookalikeYes", Qt::Key_Y, "primary", std::bind_front(answer, true)),
         makeAnswer(tr("No"), "lookalikeNo", Qt::Key_N, "", std::bind_front(answer, false)),
         makeAnswer(tr("Skip"), "lookalikeSkip", Qt::Key_S, "quiet",
                    [this](Question question) {
                        skipped_.insert(question);
                        giveOthersTheirTurn();
                        look();
                    }),
         Stretch{}},
        6);
    QToolButton* close = iconButton("close", tr("No more questions for now"), Qt::ALT | Qt::Key_X);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, [this] { askAbout({}); });
    withLook(this, "foot")
        ->setLayout(row({portrait_, column({Stretch{}, title_, detail_, 6, answers, Stretch{}}, 1),
                         Wide{faces_}, column({close, Stretch{}})},
                        16, {22, 10, 10, 10}));
    setObjectName("lookalikes");
    title_->setObjectName("lookalikeQuestion");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    detail_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    workspace.reportFailuresOf(looking_);
    hide();
}

// The keys take Alt, since plain letters begin a name.
QWidget* LookalikeStrip::makeAnswer(const QString& text, const char* name, Qt::Key key,
                                    const char* look, const std::function<void(Question)>& act) {
    const QKeySequence keys(Qt::ALT | key);
    QPushButton* made = button(text + "   " + keys.toString(QKeySequence::NativeText), look);
    made->setObjectName(name);
    connect(made, &QPushButton::clicked, this, [this, act] {
        if (const std::optional<Question> question = std::exchange(question_, std::nullopt)) {
            act(*question);
        }
    });
    (new QShortcut(keys, made, [made] { made->click(); }))->setAutoRepeat(false);
    return made;
}

void LookalikeStrip::askAbout(std::vector<PersonId> people, bool reports) {
    subjects_ = std::move(people);
    reports_ = reports;
    if (reports) {
        skipped_.clear();
    }
    present(std::nullopt, People());
    look();
}

void LookalikeStrip::askFirstAbout(PersonId person) {
    std::erase(subjects_, person);
    subjects_.insert(subjects_.begin(), person);
    question_.reset();
    look();
}

void LookalikeStrip::refresh() {
    if (question_) {
        const std::shared_ptr<const People> people = actions_.current();
        const Person* candidate = people->find(question_->candidate);
        if (candidate != nullptr && candidate->name.empty() && !candidate->isHidden &&
            people->find(question_->person) != nullptr) {
            present(question_, *people);
            return;
        }
        question_.reset();
    }
    // People that change faster than they are looked through would never get a question.
    if (!looking_.busy()) {
        look();
    }
}

// A person's later candidates are less likely than the next person's first.
void LookalikeStrip::giveOthersTheirTurn() {
    std::ranges::rotate(subjects_, subjects_.begin() + 1);
}

void LookalikeStrip::look() {
    if (subjects_.empty() || awaitsEdit_) {
        looking_.stop();
        return;
    }
    const std::shared_ptr<const People> people = actions_.current();
    looking_.start(
        [people, subjects = subjects_, skipped = skipped_](Job& job) -> std::optional<Question> {
            for (const PersonId subject : subjects) {
                job.checkpoint();
                const Person* person = people->find(subject);
                if (person == nullptr) {
                    continue;
                }
                for (const Person* candidate : candidatesFor(*person, *people)) {
                    if (!skipped.contains({subject, candidate->id})) {
                        return Question{subject, candidate->id};
                    }
                }
            }
            return std::nullopt;
        },
        [this, people](const std::optional<Question>& question) {
            if (question) {
                // Those before it have no candidates, and need not be looked at first again.
                std::ranges::rotate(subjects_, std::ranges::find(subjects_, question->person));
            } else {
                // The last one stays, so that undoing an answer brings its question back.
                subjects_ = {std::ranges::count(subjects_, lastAsked_) > 0 ? lastAsked_
                                                                           : subjects_.front()};
            }
            if (!question && std::exchange(reports_, false)) {
                Q_EMIT workspace_->message(
                    tr("Nobody else looks like anyone whom you have named."));
            }
            present(question, *people);
            if (people != actions_.current()) {
                refresh();
            }
        });
}

void LookalikeStrip::present(const std::optional<Question>& question, const People& people) {
    question_ = question;
    setVisible(question.has_value());
    if (!question) {
        title_->clear();
        return;
    }
    lastAsked_ = question->person;
    const Person& person = *people.find(question->person);
    const Person& candidate = *people.find(question->candidate);
    title_->setText(person.name.empty() ? tr("Is this the same person?")
                                        : tr("Is this %1?").arg(nameOf(person)));
    detail_->setText(tr("This person has no name yet, and is in %Ln photo(s).", nullptr,
                        static_cast<int>(candidate.pictures)));
    portrait_->setFaces({whereIs(*person.faces.front())});
    faces_->setFaces(sampleOfFaces(candidate));
}

} // namespace semblance::ui
