-- The summary in a floating window, a sentence a line. It is plain text, so markup stays text.
local M = {}

local namespace = vim.api.nvim_create_namespace('gusum.float')
local shown ---@type { window: integer, buffer: integer, summary: table }?

local function is_open()
  return shown and vim.api.nvim_win_is_valid(shown.window)
end

local function close()
  if is_open() then
    vim.api.nvim_win_close(shown.window, true)
  end
end

local function texts()
  return vim.tbl_map(function(sentence)
    return sentence.text
  end, shown.summary.sentences)
end

local function draw()
  local summary, buffer, window = shown.summary, shown.buffer, shown.window
  local lines = vim.tbl_map(function(text)
    return '• ' .. text
  end, texts())
  vim.list_extend(lines, { '', 'Keywords: ' .. table.concat(summary.keywords, ', '), summary.facts })
  vim.list_extend(lines, summary.notes)
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, false, lines)
  vim.bo[buffer].modifiable = false
  vim.hl.range(buffer, namespace, 'Comment', { #summary.sentences, 0 }, { #lines - 1, -1 })
  local height = math.min(vim.api.nvim_win_text_height(window, {}).all, math.max(vim.o.lines - 6, 1))
  vim.api.nvim_win_set_config(window, {
    relative = 'editor',
    height = height,
    row = math.floor((vim.o.lines - height) / 2) - 1,
    col = math.floor((vim.o.columns - vim.api.nvim_win_get_width(window)) / 2) - 1,
  })
end

local function map_keys(client_id)
  local uri = shown.summary.uri
  local function map(key, action)
    vim.keymap.set('n', key, action, { buffer = shown.buffer, nowait = true })
  end
  map('q', close)
  map('<Esc>', close)
  map('<CR>', function()
    local sentence, client = shown.summary.sentences[vim.fn.line('.')], vim.lsp.get_client_by_id(client_id)
    if sentence and client then
      close()
      vim.lsp.util.show_document({ uri = uri, range = sentence.range }, client.offset_encoding)
    end
  end)
  map('Y', function()
    vim.fn.setreg(vim.v.register, texts(), 'l')
    vim.notify('GUSUM: summary copied')
  end)
  for key, name in pairs(shown.summary.isWhole and { ['+'] = 'longer', ['-'] = 'shorter' } or {}) do
    map(key, function()
      require('gusum.command').execute(name, {}, vim.uri_to_bufnr(uri))
    end)
  end
end

function M.open(summary, client_id)
  close()
  local buffer = vim.api.nvim_create_buf(false, true)
  local window = vim.api.nvim_open_win(buffer, true, {
    relative = 'editor',
    row = 0,
    col = 0,
    width = math.max(math.min(84, vim.o.columns - 6), 1),
    height = 1,
    style = 'minimal',
    border = 'rounded',
    title = ' ' .. summary.title .. ' ',
    footer = (' <CR> go to  %sY copy  q close '):format(summary.isWhole and '+/- length  ' or ''),
  })
  vim.bo[buffer].bufhidden, vim.bo[buffer].filetype = 'wipe', 'gusum'
  for name, value in pairs({ wrap = true, linebreak = true, breakindent = true, breakindentopt = 'shift:2' }) do
    vim.wo[window][0][name] = value
  end
  shown = { window = window, buffer = buffer, summary = summary }
  map_keys(client_id)
  draw()
end

function M.follow(status)
  if is_open() and shown.summary.uri == status.uri and shown.summary.isWhole and type(status.summary) == 'table' then
    shown.summary = status.summary
    draw()
  end
end

return M
