#pragma once

#include "ui/async/task.h"
#include "ui/models/people_actions.h"

#include <QFrame>
#include <QLabel>

#include <set>

namespace semblance::ui {

class FaceRow;
class PortraitCache;

/// Asks "Is this Marta?" of one candidate after another. It never takes the focus, and is hidden
/// while it has nothing to ask.
class LookalikeStrip : public QFrame {
    Q_OBJECT

public:
    LookalikeStrip(Workspace& workspace, PortraitCache& portraits);

    /// In the place of those that it was asking about. With `reports` it offers the skipped again,
    /// and says so if there is nobody.
    void askAbout(std::vector<PersonId> people, bool reports = false);
    /// Ahead of those that it is asking about.
    void askFirstAbout(PersonId person);
    /// Follows the session's people. A question stays for as long as it makes sense.
    void refresh();

private:
    struct Question {
        PersonId person = 0;
        PersonId candidate = 0;

        friend std::strong_ordering operator<=>(const Question&, const Question&) = default;
    };

    [[nodiscard]] QWidget* makeAnswer(const QString& text, const char* name, Qt::Key key,
                                      const char* look, const std::function<void(Question)>& act);
    void giveOthersTheirTurn();
    void look();
    void present(const std::optional<Question>& question, const People& people);

    Workspace* workspace_;
    PeopleActions actions_;
    std::vector<PersonId> subjects_;
    PersonId lastAsked_ = 0;
    std::set<Question> skipped_;
    /// Absent from an answer until the next is shown, so that none is answered unseen.
    std::optional<Question> question_;
    bool awaitsEdit_ = false;
    bool reports_ = false;
    FaceRow* portrait_;
    FaceRow* faces_;
    QLabel* title_;
    QLabel* detail_;
    Task looking_;
};

} // namespace semblance::ui
