#include "core/lab/tuning/run_store.h"

#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/settings/presets.h"

#include <nlohmann/json.hpp>

namespace semblance {
namespace {

using Record = nlohmann::ordered_json;

std::string recordOf(const Run& run) {
    Record record{{"settings", Record::parse(toPreset(run.settings))}, {"curve", Record::array()}};
    for (const auto& [step, layer, v] : run.curve) {
        record["curve"].push_back({step, layer, v.reconstructionError, v.perplexity,
                                   v.meanActivation, v.negativeShare, v.deadTopics, v.topics});
    }
    const auto put = [&record](const char* field, const auto& value) {
        if (value) {
            record[field] = *value;
        }
    };
    put("fault", run.fault);
    put("kin_score", run.kinScore);
    put("map", run.categoryScore);
    put("picks_map", run.picksScore);
    if (run.yardstick) {
        record["yardstick"] = {run.yardstick->referee, run.yardstick->picks};
    }
    return record.dump();
}

void readRecord(const std::string& text, Run& run) {
    const Record record = Record::parse(text);
    run.settings = fromPreset(record.at("settings").dump());
    for (const Record& p : record.at("curve")) {
        run.curve.push_back(
            {p.at(0), p.at(1), {p.at(2), p.at(3), p.at(4), p.at(5), p.at(6), p.at(7)}});
    }
    const auto get = [&record]<typename Value>(const char* field, std::optional<Value>& value) {
        if (record.contains(field)) {
            value = record.at(field).get<Value>();
        }
    };
    get("fault", run.fault);
    get("kin_score", run.kinScore);
    get("map", run.categoryScore);
    get("picks_map", run.picksScore);
    if (const auto yardstick = record.find("yardstick"); yardstick != record.end()) {
        run.yardstick = {yardstick->at(0), yardstick->at(1)};
    }
}

} // namespace

std::vector<Run> RunStore::all() const {
    std::vector<Run> runs;
    library_->catalogue().read([&](Sql& sql) {
        sql.forEach("SELECT id, model, record FROM runs ORDER BY id", {}, [&](const Row& row) {
            Run& run = runs.emplace_back(Run{row.integer(0), row.optionalInteger(1)});
            try {
                readRecord(row.text(2), run);
            } catch (const std::exception& error) {
                run = {.id = run.id, .fault = translate("Its record is damaged: {}", error.what())};
            }
        });
    });
    return runs;
}

void RunStore::add(Run& run, StoredModel& model) {
    const auto insert = [&](Sql& sql) {
        run.model = run.fault ? std::nullopt : std::optional(model.id);
        run.id = sql.run("INSERT INTO runs (model, record) VALUES (nullif(?, 0), ?)",
                         {run.model.value_or(0), recordOf(run)});
    };
    if (run.fault || model.id != 0) {
        library_->catalogue().write(insert);
    } else {
        library_->models().add(model, insert);
    }
}

void RunStore::update(const Run& run) {
    library_->catalogue().write([&](Sql& sql) {
        sql.run("UPDATE runs SET record = ? WHERE id = ?", {recordOf(run), run.id});
    });
}

void RunStore::remove(RunId run) {
    library_->catalogue().write([&](Sql& sql) {
        sql.run("DELETE FROM runs WHERE id = ?", {run});
        ModelStore::dropUnused(sql);
    });
}

RunMetric RunStore::metric() const {
    return library_->catalogue().meta("yardstick") == "categories" ? RunMetric::Categories
                                                                   : RunMetric::Kin;
}

void RunStore::setMetric(RunMetric metric) {
    library_->catalogue().setMeta("yardstick",
                                  metric == RunMetric::Categories ? "categories" : "kin");
}

} // namespace semblance
