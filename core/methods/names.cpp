#include "core/methods/names.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/methods/method.h"

namespace quantscope {
namespace {

MethodInfo infoOfMethod(std::string_view text)
{
    std::string name = lowerCase(std::string(text));
    std::ranges::replace(name, '-', '_');
    for (const std::unique_ptr<Method>& method : allMethods()) {
        MethodInfo info = method->info();
        if (!name.empty() && (name == info.name || name == info.formerName))
            return info;
    }
    throw Error("There is no method '{}'. The methods are {}", text, joined(methodNames()));
}

} // namespace

const std::vector<std::unique_ptr<Method>>& allMethods()
{
    static const std::vector<std::unique_ptr<Method>> methods = [] {
        std::vector<std::unique_ptr<Method>> made;
#define QUANTSCOPE_ADD_METHOD(make) made.push_back(make());
        QUANTSCOPE_METHODS(QUANTSCOPE_ADD_METHOD)
#undef QUANTSCOPE_ADD_METHOD
        return made;
    }();
    return methods;
}

std::vector<std::string> methodNames()
{
    std::vector<std::string> names;
    for (const std::unique_ptr<Method>& method : allMethods())
        names.emplace_back(method->info().name);
    return names;
}

std::string canonicalMethodName(std::string_view text)
{
    return std::string(infoOfMethod(text).name);
}

Message titleOfMethod(std::string_view name)
{
    return infoOfMethod(name).title;
}

Message nameOfMethod(std::string_view name)
{
    return Message::byAudience(Message::verbatim(std::string(name)), titleOfMethod(name));
}

Recipe withoutConditioning(Recipe recipe)
{
    std::erase_if(recipe.methods, [](const auto& wish) { return !infoOfMethod(wish.first).partOf.empty(); });
    recipe.methods["conditioning"] = false;
    return recipe;
}

bool presetIncludes(Effort effort, std::string_view name)
{
    return effort >= infoOfMethod(name).effort;
}

} // namespace quantscope
