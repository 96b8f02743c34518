#pragma once

#include "core/lab/study/hashing_study.h"
#include "ui/models/workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QTableWidget;

namespace semblance::ui {

class NoticeOr;
class Plot;

/// Sets HetDH's binary codes beside those of its rivals, with sub-folders as categories.
class HashingPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HashingPage)

public:
    explicit HashingPage(Workspace& workspace);

private:
    void startOrStop();
    void showInvitation();
    void showResults(const std::vector<HashingResult>& results);

    Workspace* workspace_;
    QTableWidget* table_;
    /// One for each length of code.
    std::vector<Plot*> plots_;
    NoticeOr* notice_;
    Task comparing_;
};

} // namespace semblance::ui
