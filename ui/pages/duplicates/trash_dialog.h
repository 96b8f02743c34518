#pragma once

#include "core/query/duplicates/clean_up.h"
#include "ui/async/task.h"

#include <QCheckBox>
#include <QDialog>

namespace semblance::ui {

/// Lists the files that would go to the trash, and asks. It deletes itself.
class TrashDialog : public QDialog {
    Q_OBJECT

public:
    /// `unproved` of the removals are not proved to be spare.
    TrashDialog(std::vector<Removal> removals, int unproved,
                std::shared_ptr<const Catalogue> catalogue, QWidget* parent);

    [[nodiscard]] Companions companions() const {
        return {sidecars_->isChecked(), raws_->isChecked()};
    }

private:
    QCheckBox* sidecars_;
    QCheckBox* raws_;
    Task listing_;
};

} // namespace semblance::ui
