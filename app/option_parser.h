#pragma once

#include "app/options.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace quantscope {

using Text = const std::string&;

template <class Number>
Number parseNumber(Text text, Number lowest, Number highest)
{
    const std::optional<Number> value = numberFrom<Number>(text);
    if (!value || !(*value >= lowest && *value <= highest))
        throw Error("'{}' is not a number from {} to {}", text, lowest, highest);
    return *value;
}

/// Declares the options that both programs share. CLI11 applies them in the order of their declaration.
class OptionParser {
public:
    OptionParser();

    CLI::App& app() { return m_app; }
    Options& options() { return m_options; }

    /// An Error from `apply` becomes a usage error that names the option.
    static CLI::Option* add(CLI::App& app, Text name, Text valueName, Text help,
                            const std::function<void(Text)>& apply);
    static CLI::Option* addPath(CLI::App& app, Text name, Text valueName, Text help, Path& path);

    void addRecipeOptions(CLI::App& command);
    void addRuntimeOptions(CLI::App& command);
    void addDataOptions(CLI::App& command);
    std::variant<Options, int> parse(int argc, const char* const* argv, const std::function<void()>& validate);

    bool namesSamples() const { return m_namesSamples; }
    bool namesEvaluation() const { return m_namesEvaluation; }
    bool namesEvaluationPath() const { return m_namesEvaluationPath; }
    bool mayNeedNoSamples() const { return m_mayNeedNoSamples; }

private:
    void addEncodingOptions(CLI::App& group);
    void addSwitch(CLI::App& group, Text name, Text help, bool Recipe::* field, bool value);
    void addStreamOptions(CLI::App& group);
    void addPictureOptions(CLI::App& group);

    void edit(std::function<void(Recipe&)> change) { m_options.recipeEdits.push_back(std::move(change)); }

    template <class Field, class T>
    void set(Field Recipe::* field, const T& value)
    {
        edit([field, value](Recipe& recipe) { recipe.*field = value; });
    }

    template <class T>
    void setSpec(T DataSpec::* field, const T& value)
    {
        m_options.dataEdits.emplace_back([field, value](DataChoice& data) { data.calibration.*field = value; });
    }

    template <class T>
    void setPicture(T PictureOptions::* field, const T& value)
    {
        m_options.dataEdits.emplace_back(
            [field, value](DataChoice& data) { data.calibration.pictures.*field = value; });
    }

    template <class T>
    void setEvaluation(T DataChoice::* field, const T& value)
    {
        m_options.dataEdits.emplace_back([field, value](DataChoice& data) { data.*field = value; });
        m_namesEvaluation = true;
    }

    CLI::App m_app;
    Options m_options;
    bool m_namesSamples = false;
    bool m_namesEvaluation = false;
    bool m_namesEvaluationPath = false;
    bool m_mayNeedNoSamples = false;
    std::set<std::string> m_overridden;
};

void declareCliOptions(OptionParser& parser);
void declareWindowOptions(OptionParser& parser);

} // namespace quantscope
