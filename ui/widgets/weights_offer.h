#pragma once

#include "ui/models/workspace.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace semblance {
struct Network;
}

namespace semblance::ui {

/// The controls by which a person gets an analyser's weights and turns it on. Its owner lays them
/// all out, and calls refresh() whenever it has changed().
class WeightsOffer : public QObject {
    Q_OBJECT

public:
    struct Subject {
        /// It ends the controls' object names.
        QString name;
        /// The title of the dialog that asks for a folder with the weights.
        QString folderTitle;
        const Network* network = nullptr;
        Session::Change turnOn;
    };

    WeightsOffer(Workspace& workspace, QWidget& owner, Subject subject);

    [[nodiscard]] bool busy() const { return obtaining_.busy(); }
    /// Of the download under way.
    [[nodiscard]] QString progressText() const;
    /// `wish` is what the main button says. That waits while `bytesToDownload` is not known.
    void refresh(const QString& wish, std::optional<std::int64_t> bytesToDownload) const;

    QLabel* failure;
    QProgressBar* bar;
    QPushButton* accept;
    QPushButton* local;
    QPushButton* stop;

Q_SIGNALS:
    void changed();
    /// The weights are there, and the attempt to store the switch is over.
    void finished();

private:
    void obtain(const std::optional<std::filesystem::path>& folder);
    void turnOn();

    Workspace* workspace_;
    Subject subject_;
    Progress progress_;
    bool triedFolder_ = false;
    bool isStoring_ = false;
    Task obtaining_;
};

/// Such as "It takes one download of 31.2 MB from modelscope.cn."
[[nodiscard]] QString downloadText(std::int64_t bytes, const QString& hosts);

} // namespace semblance::ui
