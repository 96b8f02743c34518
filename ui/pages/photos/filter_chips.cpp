#include "ui/pages/photos/filter_chips.h"

#include "ui/pages/photos/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QMenu>

namespace semblance::ui {

FilterButton::FilterButton(Workspace& workspace)
    : QPushButton(ui::icon("filter"), tr("Filter")), workspace_(&workspace) {
    withLook(this, "quiet")->setObjectName("filter");
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Filter by date, person, place, rating and more (Ctrl+Shift+F)"));
    connect(&workspace, &Workspace::filterMenuRequested, this, &QPushButton::click);
    connect(this, &QPushButton::clicked, this, [this] {
        counting_.start(
            [query = workspace_->search.query(), collection = workspace_->session.shown(),
             cards = workspace_->topics.cards()](Job& job) {
                return facetsOf(query, collection, *cards, job);
            },
            [this](const std::vector<Facet>& facets) {
                auto* menu = new QMenu(this);
                menu->setObjectName("filterMenu");
                menu->setAttribute(Qt::WA_DeleteOnClose);
                fill(*menu, facets);
                menu->popup(mapToGlobal(rect().bottomLeft()));
            });
    });
    workspace.reportFailuresOf(counting_);
}

void FilterButton::fill(QMenu& menu, const std::vector<Facet>& facets) {
    for (const Facet& facet : facets) {
        const QString name = plainCaption(fontMetrics().elidedText(
            QString::fromStdString(facet.label).simplified(), Qt::ElideMiddle, 320));
        QMenu* finer = facet.filter && facet.finer.empty() ? nullptr : menu.addMenu(name);
        if (const std::optional<Filter>& chosen = facet.filter) {
            (finer != nullptr ? *finer : menu)
                .addAction((finer != nullptr ? tr("All of %1").arg(name) : name) +
                               QString("\t%L1").arg(facet.count),
                           this, [this, chosen = *chosen] {
                               workspace_->search.refilter(
                                   [&](Filter& filter) { filter = chosen; });
                           });
        }
        if (finer != nullptr) {
            fill(*finer, facet.finer);
            finer->setEnabled(!finer->isEmpty());
        }
    }
}

FilterChips::FilterChips(Workspace& workspace)
    : workspace_(&workspace), chips_(row({}, 6)), typed_(row({}, 6)), count_(label({}, "muted")) {
    count_->setObjectName("filteredCount");
    setLayout(
        row({scrollingSideways(row({chips_, typed_, count_, Stretch{}}, 6), 42)}, 0, {0, 2, 0, 0}));
    connect(&workspace.search, &SearchState::queryChanged, this, &FilterChips::showFilter);
    connect(&workspace.search, &SearchState::resultsChanged, this, &FilterChips::showSentence);
    connect(&workspace.topics, &TopicsModel::namesChanged, this, [this] {
        if (!shown_.topics.empty()) {
            shown_ = {};
            showFilter();
        }
    });
    hide();
}

void FilterChips::showFilter() {
    const Query& query = workspace_->search.query();
    setVisible(!query.filter.passesAll() || (typed_->count() > 0 && !query.text.empty()));
    if (std::exchange(shown_, query.filter) == query.filter) {
        return;
    }
    clearOut(*chips_);
    for (const auto& [words, without] : partsOf(shown_, *workspace_->topics.cards())) {
        auto* chip = new Chip(QString::fromStdString(words), true);
        connect(chip, &Chip::clicked, this, [this, without = without] {
            workspace_->search.refilter([&](Filter& filter) { filter = without; });
        });
        chips_->addWidget(chip);
    }
}

void FilterChips::showSentence() {
    const Results& results = *workspace_->search.results();
    const auto count = static_cast<int>(results.passing);
    if (results.query.filter.videos) {
        count_->setText(tr("%Ln video(s)", nullptr, count));
    } else {
        count_->setText(workspace_->session.hasVideos() ? tr("%Ln result(s)", nullptr, count)
                                                        : tr("%Ln photo(s)", nullptr, count));
    }
    std::vector<std::string> said{results.query.text};
    std::ranges::transform(results.sentence.mentions, std::back_inserter(said), &Mention::inWords);
    if (std::exchange(said_, said) != said) {
        clearOut(*typed_);
        for (const Mention& mention : results.sentence.mentions) {
            if (mention.isFilter) {
                addChip(mention, results.query.text);
            }
        }
    }
    setVisible(!results.query.filter.passesAll() || typed_->count() > 0 ||
               !results.sentence.phrase.namePattern.empty());
}

void FilterChips::addChip(const Mention& mention, const std::string& text) {
    const auto rewordTo = [this, text](std::string next) {
        return [this, text, next = std::move(next)] {
            // The person may have typed on since this was read.
            if (SearchState& search = workspace_->search; search.query().text == text) {
                search.reword(next, search.query().filter);
            }
        };
    };
    auto* chip = new Chip(QString::fromStdString(mention.inWords()), !mention.isExcluded);
    chip->setObjectName("typedFilter");
    connect(chip, &Chip::clicked, this, rewordTo(mention.removedFrom(text)));
    QToolButton* words = iconButton("quotes", tr("Search for the words instead"));
    words->setObjectName("asWords");
    connect(words, &QToolButton::clicked, this, rewordTo(mention.quotedIn(text)));
    typed_->addWidget(framed(row({chip, words}, 0)));
}

} // namespace semblance::ui
