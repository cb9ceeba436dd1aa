#pragma once

#include "app/options.h"

namespace quantscope {

/// Everything that one command found out. Each command fills in its own part.
struct Report {
    const Options& options;
    const Model& model;
    const Recipe& recipe;
    const std::optional<DataChoice>& data;
    const Plan& plan;
    const Verdict* verdict = nullptr;
    const Analysis* analysis = nullptr;
    const OverrideFile* overrides = nullptr;
    /// Of nodes and of modules, the worst first.
    std::vector<Sensitivity> sensitivity{};
    /// Where it was measured instead of at outputs without an SNR.
    std::vector<std::string> standIns{};
    const Tuning* tuning = nullptr;

    /// Otherwise `plan` holds only the target and the warnings.
    bool hasPlan() const
    {
        return options.command != Command::Compare && options.command != Command::Validate &&
               !(overrides && model.isQuantized());
    }
};

/// One line of a summary, with its heading in a column.
std::string reportLine(std::string_view heading, const std::string& text);

std::string formatAsText(const Report& report);
std::string formatAsJson(const Report& report);
std::string formatFailureAsJson(const std::string& message);

} // namespace quantscope
