#pragma once

#include "ui/models/workspace.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace semblance::ui {

class WeightsOffer;

/// Offers to look for faces, with what that costs, and gets the weights for it.
class FaceOffer : public QFrame {
    Q_OBJECT

public:
    /// The page is for when faces are off. The strip shows itself if they are on, but photos wait
    /// for weights that are gone.
    enum class Form : std::uint8_t { Page, Strip };

    FaceOffer(Workspace& workspace, Form form);

    /// Works out the cost anew, in the background.
    void estimate();

Q_SIGNALS:
    void forgetRequested();

private:
    struct Cost {
        std::int64_t bytes = 0;
        Index photos = 0;
        /// Whether the library still has faces or names from an earlier time.
        bool knowsFaces = false;
        /// Absent until it has been measured.
        std::optional<double> secondsPerPhoto;
    };

    [[nodiscard]] static Cost costOf(const CollectionState& collection);
    [[nodiscard]] QLayout* makePage(QLayout* actions);
    [[nodiscard]] QString costText() const;
    void refresh();

    Workspace* workspace_;
    Form form_;
    std::optional<Cost> cost_;
    QLabel* detail_;
    WeightsOffer* weights_;
    QPushButton* forget_ = nullptr;
    Task estimating_;
};

} // namespace semblance::ui
