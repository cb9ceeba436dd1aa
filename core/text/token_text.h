#pragma once

// Vocabularies spell their tokens in ways of their own, such as "##ing", "Ġthe" and "▁the". This makes text of them.

#include <string>
#include <vector>

namespace quantscope {

class TokenReader {
public:
    /// The tokens of one text tell how their vocabulary spells.
    explicit TokenReader(const std::vector<std::string>& tokens);

    /// With a space in front if it starts a word. A token that holds only part of a character keeps its spelling.
    std::string textOf(const std::string& token) const;

private:
    enum class Spelling { WordPiece, Bytes, Metaspace };

    Spelling m_spelling = Spelling::WordPiece;
};

} // namespace quantscope
