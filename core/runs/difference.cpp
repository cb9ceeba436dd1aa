#include "core/runs/difference.h"

#include "core/runs/setting_words.h"

namespace quantscope {
namespace {

/// One of the user's rules, or all that tuning has made for one mark.
struct RuleInWords {
    /// Two recipes have the same rule if these are equal.
    std::string key{};
    Message subject{};
    Mark mark{};
};

Message selectorInWords(const Selector& selector)
{
    constexpr std::size_t mostNames = 3;
    // Cut short in a table, two long names would read as one.
    constexpr std::size_t mostLetters = 48;
    if (selector.kind != Selector::Kind::Nodes)
        return Message::verbatim(formatSelector(selector));
    const bool namesAll = selector.terms.size() <= mostNames && joined(selector.terms).size() <= mostLetters;
    return someOf(selector.terms, namesAll ? mostNames : 1);
}

/// Only the model knows how many nodes a pattern takes in, so patterns are counted as rules.
Message tunedRulesInWords(const std::vector<const Rule*>& rules)
{
    if (rules.size() > 1)
        return Message("Tuned: {}", countOf(rules.size(), "rule", "rules"));
    return Message("Tuned: {}", selectorInWords(rules.front()->selector));
}

std::vector<RuleInWords> rulesInWords(const Recipe& recipe)
{
    std::vector<RuleInWords> rules;
    std::map<Mark, std::vector<const Rule*>> tuned;
    std::map<std::string, std::size_t> uses;
    for (const Rule& rule : recipe.rules) {
        if (!rule.isEnabled)
            continue;
        const std::string selector = formatSelector(rule.selector);
        if (rule.isTuned)
            tuned[rule.mark()].push_back(&rule);
        else
            rules.push_back(
                {fmt::format("{} {}", ++uses[selector], selector), selectorInWords(rule.selector), rule.mark()});
    }
    for (const auto& [mark, group] : tuned) {
        std::string key = "tuned";
        for (const Rule* rule : group)
            key += '\n' + formatSelector(rule->selector);
        rules.push_back({key, tunedRulesInWords(group), mark});
    }
    return rules;
}

Change changeOfRule(const Message& subject, std::optional<Mark> before, std::optional<Mark> after)
{
    const auto inWords = [](std::optional<Mark> mark) {
        return mark ? Message::verbatim(mark->name()) : Message("default");
    };
    Change change{.subject = subject,
                  .before = inWords(before),
                  .after = inWords(after),
                  .markBefore = before,
                  .markAfter = after};
    if (!before)
        change.kind = Change::Kind::Added;
    else if (!after)
        change.kind = Change::Kind::Removed;
    change.summary =
        after ? Message("{} in {}", subject, change.after) : Message("{} no longer in {}", subject, change.before);
    return change;
}

Change changeOfSetting(const Message& title, const Message& before, const Message& after)
{
    return {.subject = title, .before = before, .after = after, .summary = Message("{}: {}", title, after)};
}

void compareRules(const Recipe& before, const Recipe& after, Difference& difference)
{
    const std::vector<RuleInWords> earlier = rulesInWords(before);
    std::map<std::string, std::size_t> unmatched;
    for (std::size_t place = 0; place < earlier.size(); ++place)
        unmatched[earlier[place].key] = place;

    std::vector<std::size_t> formerPlaces;
    for (const RuleInWords& rule : rulesInWords(after)) {
        const auto match = unmatched.extract(rule.key);
        const std::optional<Mark> former = match ? std::optional(earlier[match.mapped()].mark) : std::nullopt;
        if (match)
            formerPlaces.push_back(match.mapped());
        if (former == rule.mark)
            ++difference.sameRules;
        else
            difference.changes.push_back(changeOfRule(rule.subject, former, rule.mark));
    }
    for (const RuleInWords& rule : earlier) {
        if (unmatched.contains(rule.key))
            difference.changes.push_back(changeOfRule(rule.subject, rule.mark, std::nullopt));
    }
    // Later rules win, so their order is part of the recipe.
    if (!std::ranges::is_sorted(formerPlaces))
        difference.changes.push_back(
            changeOfSetting(Message("Order of the rules"), Message("as it was"), Message("changed")));
}

void compareSettings(const Recipe& before, const Recipe& after, Difference& difference)
{
    const Message usual("default");
    std::vector<SettingInWords> unmatched = settingsInWords(before);
    for (const SettingInWords& setting : settingsInWords(after)) {
        const auto match = std::ranges::find(unmatched, setting.title, &SettingInWords::title);
        if (match == unmatched.end()) {
            difference.changes.push_back(changeOfSetting(setting.title, usual, setting.value));
            difference.changes.back().kind = Change::Kind::Added;
            continue;
        }
        if (match->value == setting.value && match->exactValue == setting.exactValue)
            ++difference.sameSettings;
        else
            difference.changes.push_back(changeOfSetting(setting.title, match->value, setting.value));
        unmatched.erase(match);
    }
    for (const SettingInWords& setting : unmatched) {
        difference.changes.push_back(changeOfSetting(setting.title, setting.value, usual));
        difference.changes.back().kind = Change::Kind::Removed;
    }
}

Message setInWords(const Path& path, std::size_t limit)
{
    const std::string name = toUtf8(path.has_filename() ? path.filename() : path.parent_path().filename());
    return limit > 0 ? Message("{} from the set {}", limit, name) : Message::verbatim(name);
}

Message calibrationSetInWords(const DataChoice& data)
{
    const DataSpec& spec = data.calibration;
    if (!spec.namesSamples())
        return Message("none");
    return spec.isRandom ? Message("random data") : setInWords(spec.path, spec.limit);
}

Message evaluationSetInWords(const DataChoice& data)
{
    if (!data.evaluationPath.empty())
        return setInWords(data.evaluationPath, data.evaluationLimit);
    return data.evaluationLimit > 0 ? Message("{} held out", data.evaluationLimit) : Message("held out");
}

} // namespace

Message Difference::summary(std::size_t shown) const
{
    std::vector<Message> parts;
    for (const Change& change : std::span(changes).first(std::min(shown, changes.size())))
        parts.push_back(change.summary);
    if (changes.size() > shown)
        parts.push_back(countOf(changes.size() - shown, "more change", "more changes"));
    return Message::list(parts, "; ");
}

Message Difference::countMessage() const
{
    if (changes.empty())
        return {};
    const auto rules = static_cast<std::size_t>(std::ranges::count_if(changes, &Change::isOfRule));
    const Message ofRules = countOf(rules, "rule", "rules");
    const Message ofSettings = countOf(changes.size() - rules, "setting", "settings");
    if (rules > 0 && rules < changes.size())
        return Message("{} and {} changed", ofRules, ofSettings);
    return Message("{} changed", rules > 0 ? ofRules : ofSettings);
}

Difference differenceBetween(const Recipe& before, const Recipe& after)
{
    Difference difference;
    compareRules(before, after, difference);
    compareSettings(before, after, difference);
    return difference;
}

std::vector<Change> changesOfData(const DataChoice& before, const DataChoice& after)
{
    std::vector<Change> changes;
    // What is left of the earlier choice, once the later one's sets are put into it, is how samples are prepared.
    DataChoice moved = before;
    moved.calibration.path = after.calibration.path;
    moved.calibration.isRandom = after.calibration.isRandom;
    moved.calibration.limit = after.calibration.limit;
    if (moved != before)
        changes.push_back(changeOfSetting(Message("Calibration samples"), calibrationSetInWords(before),
                                          calibrationSetInWords(after)));
    if (before.evaluationPath != after.evaluationPath || before.evaluationLimit != after.evaluationLimit)
        changes.push_back(
            changeOfSetting(Message("Evaluation samples"), evaluationSetInWords(before), evaluationSetInWords(after)));
    if (moved.calibration != after.calibration || before.labelsPath != after.labelsPath)
        changes.push_back(
            changeOfSetting(Message("Preparation of the samples"), Message("as it was"), Message("changed")));
    return changes;
}

} // namespace quantscope
