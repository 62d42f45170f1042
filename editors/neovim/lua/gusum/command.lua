-- :Gusum, and the keys that share its work.
local M = {}

local COMMANDS = {
  summary = 'showSummary',
  tldr = 'insertTldr',
  longer = 'longer',
  shorter = 'shorter',
  method = 'changeMethod',
  query = 'setQuery',
  sections = 'toggleSections',
  reset = 'reset',
  next = 'nextKeySentence',
  previous = 'previousKeySentence',
}

local function attached(buffer)
  return vim.lsp.get_clients({ name = 'gusum', bufnr = buffer })[1]
end

local function methods()
  local client = attached(0)
  local reply = client and client:request_sync('gusum/methods', vim.empty_dict())
  return reply and reply.result or {}
end

-- `buffer` must be a real number: given 0, Neovim would not first send the latest keystrokes.
function M.execute(name, argument, buffer, on_done)
  local client = attached(buffer)
  if not client then
    local advice = vim.api.nvim_buf_get_name(buffer) == '' and 'name it with :file' or 'see :checkhealth gusum'
    return vim.notify('GUSUM does not serve this buffer; ' .. advice, vim.log.levels.WARN)
  end
  argument.uri = vim.uri_from_bufnr(buffer)
  argument.position = vim.lsp.util.make_position_params(0, client.offset_encoding).position
  local command = { command = 'gusum.' .. name, arguments = { argument } }
  client:request('workspace/executeCommand', command, on_done, buffer)
end

function M.step(name, count)
  M.execute(name, {}, vim.api.nvim_get_current_buf(), function(_, range)
    if range and count > 1 then
      M.step(name, count - 1)
    end
  end)
end

function M.run(call)
  local word = call.fargs[1] or 'summary'
  local name, argument = COMMANDS[word], { text = call.args:match('^%S+%s+(.+)') }
  if not name then
    local known = table.concat(M.complete('', ''), ', ')
    return vim.notify(('GUSUM: unknown command %q; choose from %s'):format(word, known), vim.log.levels.ERROR)
  end
  if call.range > 0 then
    name = word == 'summary' and 'summarizeSelection' or name
    argument.range = {
      start = { line = call.line1 - 1, character = 0 },
      ['end'] = { line = call.line2, character = 0 },
    }
  end
  M.execute(name, argument, vim.api.nvim_get_current_buf())
end

function M.complete(lead, line)
  local words = line:match('%smethod%s') and methods() or vim.fn.sort(vim.tbl_keys(COMMANDS))
  return vim.tbl_filter(function(word)
    return vim.startswith(word:lower(), lead:lower())
  end, words)
end

return M
