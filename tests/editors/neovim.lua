-- Uses the plugin as a person would, and prints what it saw as JSON.
local plugin, path = unpack(arg)
local seen = {}

local function await(what, condition)
  assert(vim.wait(90000, condition, 20), 'never saw ' .. what)
end

local function lenses()
  vim.cmd('redraw!')
  local found = {}
  for name, namespace in pairs(vim.api.nvim_get_namespaces()) do
    local marks = vim.api.nvim_buf_get_extmarks(0, namespace, 0, -1, { details = true })
    for _, mark in ipairs(name:find('codelens') and marks or {}) do
      local chunks = mark[4].virt_text or mark[4].virt_lines[1]
      table.insert(found, { line = mark[2] + 1, title = chunks[#chunks][1] })
    end
  end
  return found
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, false)
end

local function moves(action)
  local before = vim.fn.getpos('.')
  action()
  await('a jump', function()
    return not vim.deep_equal(before, vim.fn.getpos('.'))
  end)
  return { vim.fn.line('.'), vim.fn.charcol('.') }
end

vim.o.lines, vim.o.swapfile = 100, false
vim.opt.runtimepath:append(plugin)
vim.cmd('runtime plugin/gusum.lua | filetype on')
require('gusum').setup({ settings = { sentences = 4 } })
vim.cmd.edit(vim.fn.fnameescape(path))
await('lenses, with WESM', function()
  return #lenses() > 1 and lenses()[1].title:find('WESM')
end)
seen.lenses = lenses()

vim.fn.cursor(seen.lenses[2].line, 1)
seen.after_lens = moves(vim.lsp.codelens.run)
vim.fn.cursor(1, 1)
seen.after_key = moves(function()
  vim.cmd.normal('2]k')
  await('the second step', function()
    return vim.fn.line('.') > 1 and not next(vim.lsp.get_clients()[1].requests)
  end)
end)
await('a marked sentence', function()
  return vim.tbl_get(vim.lsp.semantic_tokens.get_at_pos() or {}, 1, 'type') == 'keySentence'
end)

vim.cmd('Gusum')
await('the float', function()
  return vim.bo.filetype == 'gusum'
end)
seen.float = lines()
vim.cmd.normal('+')
await('a longer summary', function()
  return #lines() > #seen.float
end)
vim.cmd.normal('q')

local original = lines()
vim.cmd('Gusum tldr')
await('the TL;DR', function()
  return #lines() > #original
end)
seen.with_tldr = table.concat(lines(), '\n')
vim.cmd('silent undo')
seen.undone = vim.deep_equal(lines(), original)

vim.fn.cursor(1, 1) -- 0.12 draws only the lenses in view
vim.cmd('Gusum query how long does the battery last')
await('new lenses after an edit', function()
  return lenses()[1] and lenses()[1].title:find('battery')
end)

local told = ''
vim.notify = function(message)
  told = message
end
vim.lsp.handlers['window/showMessage'] = function(_, params)
  told = params.message
end
local handlers = vim.lsp.get_clients()[1].handlers
local apply_edit = handlers['workspace/applyEdit']
handlers['workspace/applyEdit'] = function(...)
  handlers['workspace/applyEdit'] = apply_edit
  vim.api.nvim_buf_set_lines(0, 0, 0, false, { 'Typed meanwhile.' })
  return apply_edit(...)
end
vim.cmd('Gusum tldr')
await('a stale TL;DR refused', function()
  return told:find('changed meanwhile')
end)
assert(#lines() == #original + 1)

vim.cmd('enew!')
vim.api.nvim_buf_set_lines(0, 0, -1, false, original)
vim.bo.filetype = 'markdown'
vim.wait(200)
vim.cmd('Gusum tldr')
assert(told:find('name it'), told)
for _, way in ipairs({ 'write', 'file' }) do
  local name = way .. '.md'
  vim.cmd('silent ' .. way .. ' ' .. vim.fn.fnameescape(vim.fs.dirname(path) .. '/' .. name))
  await('the server, for ' .. name, function()
    return vim.lsp.get_clients({ bufnr = 0 })[1]
  end)
  vim.api.nvim_buf_set_lines(0, 0, -1, false, original)
  vim.cmd('Gusum tldr')
  await('a TL;DR in ' .. name, function()
    return #lines() > #original
  end)
end

vim.cmd('silent checkhealth gusum')
await('the health report', function()
  return table.concat(lines()):find('running')
end)
seen.health = table.concat(lines(), '\n')
io.stdout:write(vim.json.encode(seen))
