#pragma once

#include "core/collection/catalogue.h"
#include "core/writing/writing.h"
#include "ui/async/task.h"

namespace semblance::ui {

class Session;

/// What is written in the few photos on show. It follows the reading as that goes on.
class ViewerWritings : public QObject {
    Q_OBJECT

public:
    struct Read {
        /// Absent if the photo has not been read yet, or reading is off.
        std::optional<Writing> writing;
        /// The words that the search looked for.
        std::vector<WrittenWord> found;
    };

    explicit ViewerWritings(const Session& session);

    void want(std::vector<Photo> photos, std::string sought);
    /// Null until it has been looked up.
    [[nodiscard]] const Read* find(PhotoId photo) const;

Q_SIGNALS:
    void arrived();
    void failed(const QString& message);

private:
    void lookUp();

    const Session* session_;
    std::vector<Photo> photos_;
    std::string sought_;
    std::map<PhotoId, Read> read_;
    Task lookingUp_;
};

} // namespace semblance::ui
